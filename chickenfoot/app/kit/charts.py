"""Small charts. Each is a picture of figures that are also given as text."""

from collections.abc import Mapping, Sequence
from itertools import accumulate

from chickenfoot.app.kit.html import Node, el
from chickenfoot.language import Phrase, tr

_LEFT, _RIGHT, _TOP, _BOTTOM = 36, 312, 10, 140
_TEXT_HEIGHT = 11
# For translators: a total, and whether its game was won.
_WON, _LOST = Phrase("{total} won"), Phrase("{total} lost")


def recent_games(recent: tuple[tuple[int, int], ...], *, lowest_wins: bool) -> Node:
    most = _round_up(max(total for total, _ in recent))
    step = (_RIGHT - _LEFT) / max(len(recent), 8)
    bars = [
        el(
            "rect.won" if won else "rect.lost",
            x=f"{_LEFT + step * (place + 0.15):.1f}",
            y=f"{min(_y(total, most), _BOTTOM - 2):.1f}",
            width=f"{step * 0.7:.1f}",
            height=f"{max(_BOTTOM - _y(total, most), 2):.1f}",
            rx=2,
        )
        for place, (total, won) in enumerate(recent)
    ]
    told = ", ".join((_WON if won else _LOST)(total=total) for total, won in recent)
    caption = (
        tr("Your totals in recent games, oldest first. Lower is better; solid bars are wins.")
        if lowest_wins
        else tr("Your totals in recent games, oldest first. Higher is better; solid bars are wins.")
    )
    return _figure(most, bars, tr("Recent totals: {totals}", totals=told), [el("span", caption)])


def totals_by_round(sheet: Sequence[Sequence[int]], called: Sequence[str]) -> Node:
    totals = [*map(sum, zip(*sheet, strict=True))]
    most = _round_up(max(totals))
    xs = [_LEFT + (_RIGHT - _LEFT) * done / len(sheet) for done in range(len(sheet) + 1)]
    marks = [
        el("text", str(done), x=f"{x:.1f}", y=_BOTTOM + 16, text_anchor="middle")
        for done, x in enumerate(xs)
        if done
    ]
    legend = []
    for seat, total in enumerate(totals):
        running = accumulate((scores[seat] for scores in sheet), initial=0)
        points = " ".join(f"{x:.1f},{_y(y, most):.1f}" for x, y in zip(xs, running, strict=True))
        marks.append(el(f"polyline.series.series-{seat}", points=points))
        sample = el(f"polyline.series.series-{seat}", points="2,5 34,5")
        key = el("svg", sample, viewBox="0 0 36 10", aria_hidden="true")
        legend.append(el("span.key", key, f"{called[seat]}: {total}"))
    return _figure(most, marks, tr("Totals by round, as on the score sheet"), legend)


def rating(history: Sequence[tuple[float, float]], levels: Mapping[str, int]) -> Node:
    """Each rating with its deviation, over a line for each level."""
    reach = [value + way * doubt for value, doubt in history for way in (-1, 1)]
    low, high = min(*reach, *levels.values()), max(*reach, *levels.values())
    left = _LEFT + 14  # For the levels' names.

    def y(value: float) -> str:
        return f"{_BOTTOM + 12 - (_BOTTOM + 12 - _TOP) * (value - low) / (high - low):.1f}"

    step = (_RIGHT - left) / max(len(history) - 1, 9)
    xs = [f"{left + 4 + step * place:.1f}" for place in range(len(history))]
    line, above, below = (
        [f"{x},{y(value + way * doubt)}" for x, (value, doubt) in zip(xs, history, strict=True)]
        for way in (0, 1, -1)
    )
    marks = [el("polygon.doubt", points=" ".join(above + below[::-1]))]
    named_at = -_TEXT_HEIGHT
    for name, value in reversed([*levels.items()]):
        # Close levels' names are moved apart.
        named_at = max(round(float(y(value))), named_at + _TEXT_HEIGHT)
        marks.append(el("line.grid", x1=left, x2=_RIGHT + 4, y1=y(value), y2=y(value)))
        marks.append(el("text", name, x=left - 5, y=named_at, dy=4, text_anchor="end"))
    marks.append(el("polyline.series.series-0", points=" ".join(line)))
    marks.append(el("circle.won", cx=xs[-1], cy=y(history[-1][0]), r=3.5))
    told = ", ".join(f"{value:.0f}" for value, _ in history[-10:])
    caption = el("span", tr("Your rating after each game. The band shows how unsure it is."))
    return _framed(marks, tr("Your last ratings: {ratings}", ratings=told), [caption])


def _figure(most: int, marks: list[Node], name: str, caption: list[Node]) -> Node:
    grid = []
    for value in (0, most // 2, most):
        y = _y(value, most)
        grid.append(el("line.grid", x1=_LEFT, x2=_RIGHT, y1=y, y2=y))
        grid.append(el("text", str(value), x=_LEFT - 5, y=y + 4, text_anchor="end"))
    return _framed(grid + marks, name, caption)


def _framed(marks: list[Node], name: str, caption: list[Node]) -> Node:
    picture = el("svg", marks, viewBox="0 0 320 160", role="img", aria_label=name)
    return el("figure.chart", picture, el("figcaption", caption))


def _round_up(value: int) -> int:
    return (value // 20 + 1) * 20


def _y(value: int, most: int) -> float:
    return _BOTTOM - (_BOTTOM - _TOP) * value / most
