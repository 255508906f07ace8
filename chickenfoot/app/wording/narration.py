"""What is happening at the table, in words. Only public facts, unless a hand is passed in."""

from chickenfoot.app.match import Match
from chickenfoot.app.turns import Turn
from chickenfoot.app.wording.phrases import a_number, counted, listed, names, number, spelled
from chickenfoot.engine import CENTER, Line, LineState, Move, Round, Tile

_MOST_NAMED = 12  # A longer list of drawn tiles would push the board off a phone's screen.


def empty_lines(played: Round) -> list[Line]:
    return [line for line in played.lines if line.state is LineState.NEED]


def need(played: Round) -> str:
    """What the board is waiting for, as a clause. Empty when any open end may be played on."""
    center, empty = played.deal.center, empty_lines(played)
    if not played.lines:
        return f"the round opens with the {center}-{center}"
    if not empty:
        return ""
    who = "the legs need" if len(empty[0].label) == 1 else "the foot needs"
    is_untouched = len(empty) == (played.rules.legs if len(empty[0].label) == 1 else 3)
    more = "" if is_untouched else " more"
    return f"{who} {spelled(len(empty))}{more} {number(empty[0].end, len(empty))}"


def stuck(played: Round) -> str:
    """Why the seat to move has no play, and what to do, as a clause."""
    center, empty, (move,) = played.deal.center, empty_lines(played), played.legal_moves()
    if not played.lines:
        return f"you lack the {center}-{center}, so {move}"
    if not empty:
        return f"nothing fits, so {move}"
    part = "legs" if len(empty[0].label) == 1 else "foot"
    return f"no {number(empty[0].end)} for the {part}, so {move}"


def drawn(tiles: list[Tile], *, fits: bool) -> str:
    """For the seat that drew `tiles` alone. Only the last of them can fit."""
    missed = [str(tile) for tile in tiles[: -1 if fits else None]]
    misses = listed(missed) if len(missed) <= _MOST_NAMED else f"the {len(missed)} tiles marked new"
    if not fits:
        return f"You drew {misses}, which did not fit." if misses else ""
    if misses:
        return f"You drew {misses}, which did not fit, and then {tiles[-1]}, which fits."
    return f"You drew {tiles[-1]}, and it fits."


def dead_foot(played: Round) -> str:
    if not played.foot_is_dead:
        return ""
    pips = empty_lines(played)[0].end
    left = played.rules.top + 1 - sum(pips in tile for tile in played.observe(0).played())
    cause = (
        f"only {spelled(left)} {number(pips, left)} {'is' if left == 1 else 'are'} not on the board"
        if left
        else f"every {number(pips)} is on the board"
    )
    outcome = (
        "Its spare toes will be dropped."
        if played.rules.dead_foot == "close"
        else "Unless somebody goes out, the round blocks when the boneyard is empty."
    )
    return f"This foot cannot be finished: {cause}. {outcome}"


def dropped_toes(played: Round, recent: list[Turn]) -> str:
    """Under the rule that closes dead feet: whether one of these turns did so."""
    if played.rules.dead_foot != "close":
        return ""
    labels = {line.label for line in played.lines}
    laid = {pips for turn in recent if turn.move and turn.move.tile for pips in turn.move.tile}
    for line in played.lines:
        if line.state is LineState.FOOT and f"{line.label}c" not in labels and line.end in laid:
            return f"Every {number(line.end)} is on the board, so the empty toes were dropped."
    return ""


def misfit(played: Round, tile: Tile) -> str:
    if waiting := need(played):
        return f"{tile} does not fit: {waiting}."
    halves = listed([a_number(pips) for pips in sorted({*tile})], "or")
    return f"{tile} does not fit: no open line ends in {halves}."


def place(played: Round, move: Move, *, has_labels: bool) -> str:
    """Where a play goes, or went. On a board with no labels, the number that it meets."""
    if move.line == CENTER:
        return "in the center"
    if has_labels:
        return f"on {move.line}"
    line = next(line for line in played.lines if line.label == move.line)
    met = (near for near, far in line.halves() if move.tile in ((near, far), (far, near)))
    return f"on {a_number(next(met, line.end))}"


def undone(played: Round, step: int, *, has_labels: bool) -> str:
    """What going back to just before `step` takes off the table."""
    (_, move), *later = played.history[step:]
    own = f"{move.tile} {place(played, move, has_labels=has_labels)}" if move.tile else move
    if plays := sum(step.move.tile is not None for step in later):
        return f"Undone: your {own}, and {counted(plays, 'tile')} played after it."
    return f"Undone: your {own}."


def deed(turn: Turn) -> tuple[str, str, str]:
    """A turn in the few words that fit beside a name. For room, it is cut from the front."""
    drew = "drew, " * bool(turn.drew)
    if not turn.move:
        return "", "", "drew"
    return (drew, "played ", str(turn.move.tile)) if turn.move.tile else ("", drew, "passed")


def tell(match: Match, turn: Turn, *, has_labels: bool) -> str:
    parts = ["drew"] * bool(turn.drew)
    if move := turn.move:
        where = move.tile and place(match.game.round, move, has_labels=has_labels)
        parts.append(f"played {move.tile} {where}" if move.tile else "passed")
    is_foot = move and move.tile and move.tile.is_double and move.line != CENTER
    return f"{names(match.table)[turn.seat]} {listed(parts)}{', making a foot' if is_foot else ''}."


def describe_line(line: Line, *, has_labels: bool = True) -> str:
    name = f"Line {line.label}" if has_labels else "This line"
    if line.label == CENTER:
        return f"The center, empty, needs the {line.end}-{line.end}"
    if line.state is LineState.NEED:
        return f"{name}, empty, needs {a_number(line.end)}"
    if line.state is LineState.FOOT:
        return f"{name}, closed by a foot of {number(line.end, 2)}"
    return f"{name}, ends in {number(line.end)}"


def open_ends(played: Round) -> str:
    ends = [line.end for line in played.lines if line.state is LineState.OPEN]
    parts = [
        number(end) + (f" on {spelled(ends.count(end))} lines" if ends.count(end) > 1 else "")
        for end in sorted({*ends})
    ]
    waiting = f"First, {need(played)}. " if need(played) else ""
    return f"{waiting}Open ends: {', '.join(parts) or 'none yet'}."


def tile_counts(match: Match) -> str:
    played = match.game.round
    hands = zip(names(match.table), played.hands, strict=True)
    counts = ", ".join(f"{name} {len(hand)}" for name, hand in hands)
    return f"Tiles: {counts}. Boneyard: {len(played.boneyard)}."


def totals(match: Match) -> str:
    pairs = zip(names(match.table), match.game.totals(), strict=True)
    return f"Totals: {', '.join(f'{name} ' + counted(n, 'point') for name, n in pairs)}."


def round_title(match: Match) -> str:
    return f"Round {len(match.game.rounds)} of {len(match.game.deals)}"
