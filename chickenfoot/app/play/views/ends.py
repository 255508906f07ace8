"""The strip by the hand: the numbers that can be played on, and the turn's own buttons.

With a tile lifted, the numbers that it fits are buttons. Widths are in pixels, as in dock.css.
"""

from math import ceil
from typing import NamedTuple

from chickenfoot.app.board.marks import end_of, gain_tag, gain_words, in_order, lines_of, portrait
from chickenfoot.app.kit import tiles
from chickenfoot.app.kit.html import Node, el, spoken
from chickenfoot.app.play.scene import Scene
from chickenfoot.engine import CENTER, Line, LineState
from chickenfoot.language import tr, worded_cache
from chickenfoot.phrases import a_number

_LARGEST = 34
_SMALLEST = 24
_GAP = 2
_WITH_FACE = 1.5
_PICK = 60
_WORDY_PICK = 116
_BUTTON_REMS = 8.5
_FINISH_REMS = 3  # How much wider Finish the round is.


class End(NamedTuple):
    line: Line  # It stands for all that end in its number, unless lines have owners.
    is_open: bool


def strip(scene: Scene, width: float, buttons: list[Node]) -> Node:
    ends, lifted = _ends(scene), scene.selection.lifted
    rems = len(buttons) * _BUTTON_REMS + _FINISH_REMS * scene.sight.may_finish
    width -= 8 + rems * scene.display.room.rem
    if lifted:
        shown, style = _with_picks(scene, ends, width), f"font-size:{_SMALLEST + _GAP}px"
    else:
        shown, style = _chips(scene, ends, width, is_crowded=bool(buttons))
    name = tr("Where to play {tile}", tile=lifted) if lifted else scene.words.open_ends(scene.seen)
    numbers = el(
        "div.ends",
        shown,
        id="ends",
        role="group" if lifted else "img",
        aria_label=name,
        style=style,
    )
    return el("div.ledge", numbers, buttons, id="strip")


def _ends(scene: Scene) -> list[End]:
    seen, waiting = scene.seen, scene.seen.waiting()
    if not seen.root:
        return [End(line, True) for line in lines_of(seen) if seen.center is not None]
    ends = [
        End(line, (not waiting or line in waiting) and seen.access(line, scene.outlook).is_open)
        for line in in_order(seen.lines, scene.outlook)
        if line.state is not LineState.CLOSED
    ]
    if scene.display.has_plan:
        return ends
    ends.sort(key=lambda end: (end.line.end, end.is_open))
    return [*{end.line.end: end for end in ends}.values()]


def _chips(
    scene: Scene, ends: list[End], width: float, *, is_crowded: bool
) -> tuple[list[Node], str]:
    """And the style that sizes them. Beside a button, the closed ends are the first to go."""
    birds = scene.sight.table.birds() if scene.display.has_plan else ()
    share = _WITH_FACE if birds else 1
    least = share * _SMALLEST + _GAP
    in_a_row = width // least
    if is_crowded and len(ends) > in_a_row:
        ends = [end for end in ends if end.is_open]
    if len(ends) > 2 * in_a_row or not ends:
        return [], ""
    chips = [_chip(end, birds) for end in ends]
    if len(ends) > in_a_row:
        return chips, f"font-size:{_SMALLEST}px;max-width:{ceil(len(ends) / 2) * least:.0f}px"
    return chips, f"font-size:{min(int((width / len(ends) - _GAP) / share), _LARGEST)}px"


@worded_cache(64)
def _chip(end: End, birds: tuple[str, ...]) -> Node:
    return el(
        "span.chip",
        end_of(end.line),
        portrait(end.line, birds) if birds and end.line.label != CENTER else None,
        aria_hidden="true",
        data_end=None if end.line.label == CENTER else end.line.end,
        data_open=end.is_open,
        data_needed=end.is_open and end.line.state is LineState.NEED,
    )


def _with_picks(scene: Scene, ends: list[End], width: float) -> list[Node]:
    """A button for each different play. Among plain numbers, it keeps its number's place."""
    seen, tile = scene.seen, scene.selection.lifted
    if not seen.root:
        return [_button([el("span", tr("In the center"))], "line", CENTER, "end-center")]
    firsts = {labels[0] for labels in scene.choices(tile)}
    lines = [line for line in in_order(seen.lines, seen.seat) if line.label in firsts]
    gains = dict(zip(scene.targets(tile), scene.gains(tile), strict=False))
    if scene.display.has_plan:
        return [_owned(scene, line, is_named=len(lines) * _WORDY_PICK <= width) for line in lines]
    numbers = scene.ends()
    picks = [
        (line.end, (_numbered if line.end in numbers else _told_apart)(scene, line, gains))
        for line in lines
    ]
    rest = [end for end in ends if end.line.end not in numbers]
    if 1 < len(numbers) == len(picks) and len(picks) * _PICK + len(rest) * (_SMALLEST + 6) <= width:
        picks += [(end.line.end, _chip(end._replace(is_open=False), ())) for end in rest]
    return [node for _, node in sorted(picks, key=lambda pick: pick[0])]


def _numbered(scene: Scene, line: Line, gains: dict[str, int]) -> Node:
    is_alone = len(scene.choices(scene.selection.lifted)) == 1
    # For translators: on a button, before the picture of a number.
    look = [el("span", tr("Play on"))] * is_alone + [tiles.end_mark(line.end)]
    # For translators: a button. {number} has its article, as in "a 9".
    label = _label(tr("Play on {number}", number=a_number(line.end)), look, gains.get(line.label))
    return _button(label, "end", line.end, f"end-{line.end}")


def _told_apart(scene: Scene, line: Line, gains: dict[str, int]) -> Node:
    """It shows the tile that the play would go next to, or an empty place."""
    seen, last = scene.seen, el("span.vacant")
    if line.tiles:
        last = tiles.lying(*line.halves()[-1])
    elif seen.root and line.label not in seen.rules.end_sum(seen.root, seen.lines).idle:
        last = tiles.lying(seen.root.other(line.end), line.end)
    where = scene.words.aim(seen, line.label, has_labels=False)
    look = [last, tiles.end_mark(line.end)]
    # For translators: a button. {where} is as in "on a 9".
    label = _label(tr("Play {where}", where=where), look, gains.get(line.label))
    return _button(label, "line", line.label, f"pick-{line.label}")


def _owned(scene: Scene, line: Line, *, is_named: bool) -> Node:
    # For translators: the player's own train, on a small button.
    name = tr("Mine") if line.owner == scene.seen.seat else scene.words.caption(line)
    look = [portrait(line, scene.sight.table.birds()), tiles.end_mark(line.end)]
    look[1:1] = [el("span.name", name)] * is_named
    named = scene.words.name_line(line.label)
    label = _label(tr("{who}: play on {line}", who=name, line=named), look, None)
    return _button(label, "line", line.label, f"pick-{line.label}")


def _label(words: str, look: list[Node], gain: int | None) -> list[Node]:
    words = ", ".join([words, *gain_words(gain)])
    return [spoken(words), el("span.look", look, gain_tag(gain), aria_hidden="true")]


def _button(label: list[Node], action: str, value: object, name: str) -> Node:
    return el(
        "button.button.pick", label, type="button", id=name, data_action=action, data_value=value
    )
