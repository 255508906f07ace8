"""A game as it is stored. Opening it replays each move through the rules that live play obeys."""

from functools import lru_cache
from typing import Annotated, NamedTuple

from chickenfoot.app.kit import codec
from chickenfoot.app.model.challenge import MOST_CHALLENGES, Card
from chickenfoot.app.model.fields import Date
from chickenfoot.app.model.match import Match
from chickenfoot.app.model.plan import Plan
from chickenfoot.app.model.stats import PastGame
from chickenfoot.app.model.table import Table
from chickenfoot.app.model.ticket import Ticket
from chickenfoot.engine import Tile, normalize_code, require
from chickenfoot.games.game import Game, Round
from chickenfoot.language import tr, tr_n


class Save(NamedTuple):
    """The deals and the computers' moves are kept, so that it outlives a new shuffle or bot."""

    id: str
    revision: int
    code: str
    daily: Date | None
    helped: bool
    table: Table
    deals: list[str]
    moves: list[str]
    slips: list[int]
    plans: dict[str, Plan]
    challenges: Annotated[tuple[Card, ...], codec.first(MOST_CHALLENGES)]
    held: tuple[int, ...] | None  # None is every person's seat.
    ticket: Ticket | None


def _save(match: Match) -> Save:
    game = match.game
    deals = _deal_texts(game, len(game.shuffles))
    held = None if [*match.held] == match.table.people else match.held
    plans = {str(seat): plan for seat, plan in match.plans.items() if not game.is_over}
    head = match.id, match.revision, game.code, match.daily, match.helped, match.table
    rest = match.slips, plans, match.challenges, held, match.ticket
    return Save(*head, deals, moves_texts(game), *rest)


def _replayed(save: Save) -> Match:
    table, rules = save.table, save.table.rules
    table.check_seats()
    count = rules.round_count or len(save.moves)
    if len(save.deals) != count or not 1 <= len(save.moves) <= count:
        raise ValueError(
            tr_n(
                "deals and moves do not fit a game of {count} round",
                "deals and moves do not fit a game of {count} rounds",
                count,
            )
        )
    shuffles = [[*map(Tile.parse, text.split())] for text in save.deals]
    game = Game(rules, len(table.seats), normalize_code(save.code), shuffles)
    for index, text in enumerate(save.moves):
        try:
            played = game.next_round() if index else game.round
            for move in text.split():
                played.play(move)
        except ValueError as error:
            why = tr("round {number} breaks the rules: {cause}", number=index + 1, cause=error)
            raise ValueError(why) from None
    if save.slips and (game.round.is_over or max(save.slips) >= len(game.round.history)):
        raise ValueError(tr("slips should be moves of a round that is in play"))
    match = Match(table, game, daily=save.daily)
    match.id, match.revision, match.helped = save.id, save.revision, save.helped
    match.slips, match.challenges = save.slips, save.challenges
    match.held, match.ticket = match.held if save.held is None else save.held, save.ticket
    for own in match.held:
        require(tr("a seat that is held"), own, table.people)
    if not (match.held or match.ticket):
        raise ValueError(tr("no seat is held"))
    for card in save.challenges:
        card.check(rules)
    for seat, plan in save.plans.items():
        require(tr("the seat of a plan"), seat, [*map(str, range(game.players))])
        if len({*plan.tiles}) < len(plan.tiles):
            raise ValueError(tr("a plan has a tile twice"))
        match.plans[int(seat)] = plan
    return match


SavedMatch = Annotated[Match, codec.Form(Save, _save, _replayed)]


def as_past(match: Match) -> codec.Data:
    """Without the way back to a shared table."""
    save: codec.Data = codec.write(SavedMatch, match)
    return save | {"ticket": None}


def open_past(past: PastGame) -> Match:
    """Raises ValueError if its moves are damaged."""
    match: Match = codec.read(SavedMatch, past.save)
    if not match.game.is_over:
        raise ValueError(tr("a past game is not finished"))
    return match


def moves_texts(game: Game) -> list[str]:
    return [*_finished_texts(game.rounds[:-1]), moves_text(game.round)]


def moves_text(played: Round) -> str:
    return " ".join(str(step.move) for step in played.history)


# A game is saved after every move, so the parts of it that cannot change are written once.
@lru_cache(maxsize=2)
def _finished_texts(rounds: tuple[Round, ...]) -> list[str]:
    return [*map(moves_text, rounds)]


@lru_cache(maxsize=1)
def _deal_texts(game: Game, count: int) -> list[str]:
    return [" ".join(map(str, tiles)) for tiles in game.shuffles[:count]]
