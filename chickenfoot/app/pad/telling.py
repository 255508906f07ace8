"""A sheet in words: for the screen, a screen reader, and a message."""

from chickenfoot.app.kit.dates import in_figures
from chickenfoot.app.model.pad import START, Pad
from chickenfoot.app.model.sums import points
from chickenfoot.games import TITLES
from chickenfoot.games.words import WIPED
from chickenfoot.language import tr, tr_in, tr_n
from chickenfoot.phrases import PLAYERS, listed


def describe(pad: Pad) -> str:
    players = PLAYERS(len(pad.players))
    return f"{TITLES[pad.rules.game]()}: {pad.words.describe_rules()} · {players}"


def opening(pad: Pad) -> str:
    return pad.words.opening(pad.round - 1, pad.leader())


def position(pad: Pad) -> str:
    if not pad.is_over:
        return f"{pad.round_title}. {opening(pad)}"
    ranking = pad.ranking()
    return f"{' '.join(filter(None, ranking.words.verdict(ranking.outcome)))}."


def reason(pad: Pad) -> str:
    ranking, rounds = pad.ranking(), sum(row != START for row in rows_shown(pad))
    early = tr_n(
        "The game was ended after {count} round.",
        "The game was ended after {count} rounds.",
        rounds - pad.is_midway,
    )
    told = [
        early * pad.is_ended,
        ranking.words.game_reason(ranking.outcome, ranking.sheet),
        tr("The unfinished round is not counted.") * pad.is_midway,
        tr("Points scored after that are not counted.") * is_overrun(pad),
    ]
    return " ".join(filter(None, told))


def struck(pad: Pad) -> dict[tuple[int, int], int]:
    """By row and column, the points that came after the game was won, as a correction can show."""
    rows = enumerate(zip(pad.rows, pad.counted, strict=False)) if pad.rules.goal else ()
    return {
        (row, column): late
        for row, (cells, counts) in rows
        for column, cell in enumerate(cells)
        if row != START and (late := (points(cell) or 0) - (counts[column] or 0))
    }


def is_overrun(pad: Pad) -> bool:
    return any(column in pad.staying for _, column in struck(pad))


def caution(pad: Pad, row: int) -> str:
    """What a correction in `row` may have left wrong."""
    if row in (START, pad.round):
        return ""
    names, cells = pad.words.side_names, pad.rows[row]
    scorers = [name for name, cell in zip(names, cells, strict=True) if points(cell)]
    if not (pad.rules.all_hands_score or pad.rules.scores_in_play) and len(scorers) > 1:
        return tr(
            "Only a round’s winner scores, but {names} have points in round {number}.",
            names=listed(scorers),
            number=row,
        )
    late = [name for name, last in zip(names, pad.settled, strict=True) if row <= last]
    return tr("That does not change the starting points of {names}.", names=listed(late)) * bool(
        late
    )


def rows_shown(pad: Pad) -> list[int]:
    """The start only if somebody came late, and no round that a finished game never reached."""
    is_used = [any(points(cell) is not None for cell in row) for row in pad.rows]
    rounds = range(1, pad.round + (is_used[-1] or not pad.is_over))
    return [*[START] * any(cell is not None for cell in pad.counted[START]), *rounds]


def row_name(pad: Pad, row: int) -> str:
    # For translators: the narrow row of the points that latecomers start with.
    return tr_in("row", "Start") if row == START else pad.words.round_name(row - 1)


def row_title(row: int) -> str:
    # For translators: these follow a name and a comma.
    return tr("starting points") if row == START else tr("round\u00a0{number}", number=row)


def standings(pad: Pad) -> list[str]:
    places, names, totals = pad.ranking().places, pad.words.side_names, pad.totals
    return [
        f"{places[n]}. {names[n]}: {totals[n]}" for n in sorted(places, key=places.__getitem__)
    ] + [tr("{name} left with {total}", name=names[n], total=totals[n]) for n in pad.gone]


def as_text(pad: Pad) -> str:
    """In lines, not columns, since messages are seldom set in letters of one width."""
    names, rounds, wipes = pad.words.side_names, [], pad.wipes
    for row in rows_shown(pad):
        cells = ((name, points(pad.cell(row, n))) for n, name in enumerate(names))
        scores = [f"{name} {scored}" for name, scored in cells if scored is not None]
        is_plain = row and pad.rules.center(row - 1) is None
        title = tr("Round {number}", number=row) if is_plain else row_name(pad, row)
        rounds += [f"{title}: {', '.join(scores)}"] * bool(scores)
        rounds += [WIPED()] * (row in wipes)
    news = (
        f"{position(pad)} {reason(pad)}"
        if pad.is_over
        else tr("So far, in round {number}:", number=pad.round)
    )
    day = in_figures(pad.day)
    return "\n".join([describe(pad), day, "", news, *standings(pad), "", *rounds]).strip()
