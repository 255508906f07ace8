"""The match on screen and the log. Either can be ahead: the match by the moves that this device has
worked out, and the log by those that it has yet to show."""

from chickenfoot.app.model.match import Match
from chickenfoot.app.model.ticket import GameLog, Ticket
from chickenfoot.app.storage.saves import moves_texts
from chickenfoot.app.together import seats
from chickenfoot.app.together.log import CHOSEN, game_of, plain
from chickenfoot.app.together.replay import replayed
from chickenfoot.games.game import Game

MOST_REPLAYED = 30  # A device that is more moves behind than this skips them.


def follow(shown: Match | None, ticket: Ticket) -> Match:
    """`shown` if it can go on from where it is, and otherwise a match to take its place."""
    log = ticket.log
    if game := game_of(log, ticket.number) or next(reversed(log.games), None):
        table, ticket = game.table, ticket._replace(number=game.number)
        name = f"{log.lobby.id}{game.number}"
        is_same = shown and (shown.id, shown.table, shown.game.code) == (name, table, game.code)
        rounds = _to_replay(shown, game, seats.away(log, game)) if shown and is_same else None
        match = shown if shown and rounds == 0 else Match(table, replayed(game, rounds))
    else:
        table, name = seats.table_of(log), log.lobby.id
        match = Match(table, Game(table.rules, len(table.seats), log.lobby.code))
    if shown and match is not shown:
        match.revision = shown.revision + 1
        if (shown.id, len(shown.game.rounds)) == (name, len(match.game.rounds)):
            match.plans = shown.plans
    match.id, match.ticket = name, ticket
    match.held = seats.held(log, ticket.device, ticket.number)
    return match


def written(game: GameLog, match: Match, *, is_chosen: bool) -> GameLog:
    """With the moves by which the match is ahead. If `is_chosen`, a person made the last."""
    moves, rounds = [*game.moves], match.game.rounds
    for index in range(max(0, len(moves) - 1), len(rounds)):
        entries, history = "".join(moves[index : index + 1]).split(), rounds[index].history
        if added := [str(step.move) for step in history[len(entries) :]]:
            if is_chosen and index == len(rounds) - 1:
                added[-1] = f"{history[-1].seat}{CHOSEN}{added[-1]}"
            moves[index:] = [*[""] * (index - len(moves)), " ".join(entries + added)]
    return game._replace(moves=tuple(moves), is_over=game.is_over or match.game.is_over)


def _to_replay(shown: Match, game: GameLog, away: frozenset[int]) -> int | None:
    """How many of the log's rounds to begin afresh from: 0 to go on, and None for all."""
    here, there = [text.split() for text in moves_texts(shown.game)], [*map(plain, game.moves)]
    have_parted = any(one != other for one, other in zip(_flat(here), _flat(there), strict=False))
    if have_parted or len(there) > len(here) + 1 or _is_ahead_by_a_choice(shown, there, away):
        return None
    is_far_behind = (
        len(there) >= len(here) and len(there[len(here) - 1]) > len(here[-1]) + MOST_REPLAYED
    )
    return len(here) * is_far_behind  # The round's result is still there to be read.


def _flat(rounds: list[list[str]]) -> list[str]:
    return [move for moves in rounds for move in ("deal", *moves)]


def _is_ahead_by_a_choice(shown: Match, logged: list[list[str]], away: frozenset[int]) -> bool:
    """Which no other device can work out. A shorter log has overruled it."""
    present = {*shown.table.people} - away
    for index, played in [*enumerate(shown.game.rounds)][max(0, len(logged) - 1) :]:
        first = len(logged[index]) if index < len(logged) else 0
        for number, step in enumerate(played.history[first:], first):
            if step.seat in present and not step.move.is_for_want_of_a_tile:
                if not played.rewound(number).is_foregone:
                    return True
                break
    return False
