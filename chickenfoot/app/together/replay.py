"""Nothing in a log is believed until it has been played through in a scratch game."""

from functools import lru_cache

from chickenfoot.app.model.links import checked_code
from chickenfoot.app.model.table import Table
from chickenfoot.app.model.ticket import GameLog, Log
from chickenfoot.app.together.log import CHOSEN, KEPT_GAMES
from chickenfoot.app.together.seats import LARGEST
from chickenfoot.engine import Move
from chickenfoot.games.game import Game
from chickenfoot.language import tr


def check(log: Log, known: tuple[GameLog, ...] = ()) -> None:
    """Raises ValueError on anything amiss. The games that are `known` have passed already."""
    lobby, last = log.lobby, log.games[-1].number if log.games else 0
    _check_table(lobby.table, lobby.code)
    if "" in log.people or any(seat.name for seat in lobby.table.seats):
        # For translators: these follow "That game cannot be opened:", and "it" is its record.
        raise ValueError(tr("its list of people is wrong"))
    counts = (max(person.edition, person.place) for person in log.people.values())
    if max(lobby.edition, last, *counts) > LARGEST:
        raise ValueError(tr("it has a number that is too large"))
    if [game.number for game in log.games] != [*range(max(0, last - KEPT_GAMES) + 1, last + 1)]:
        raise ValueError(tr("its games are not in order"))
    if not all(game.is_over for game in log.games[:-1]):
        raise ValueError(tr("a game has begun before the last was over"))
    for game in log.games:
        seated = [who for who in game.people if who]
        if len({*seated} & log.people.keys()) < len(seated):
            raise ValueError(tr("a seat has somebody who has not joined"))
        is_first_deal = game.number > 1 or game.code == lobby.code
        if game.table.rules.game != lobby.table.rules.game or not is_first_deal:
            raise ValueError(tr("it has a game from another table"))
    for game in log.games:
        if game not in known:
            _check_game(game)


def replayed(game: GameLog, rounds: int | None = None) -> Game:
    """Its first `rounds`, to be played on from."""
    *earlier, last = game.moves[:rounds] or ("",)
    so_far = None
    for text in earlier:
        so_far = _finished(game.table, game.code, so_far, text)
    return _played(game.table, game.code, so_far, last)


def _check_table(table: Table, *codes: str) -> None:
    table.check()
    if table.has_open_hands or not table.is_company:
        raise ValueError(tr("its table is not one for several devices"))
    if any(code != checked_code(code) for code in codes):
        raise ValueError(tr("a deal is not written as it should be"))


def _check_game(game: GameLog) -> None:
    _check_table(game.table, game.code, game.next_code)
    is_a_person = [(not seat.level, bool(seat.name)) for seat in game.table.seats]
    if [(bool(who), bool(who)) for who in game.people] != is_a_person:
        raise ValueError(tr("its people do not fit its seats"))
    if replayed(game).is_over != game.is_over:
        raise ValueError(tr("it is wrong about whether the game is over"))


def _played(table: Table, code: str, so_far: Game | None, moves: str) -> Game:
    """With one round more. Moves have one spelling, or two logs could differ and rank alike."""
    if so_far:
        game = so_far.branch()
        game.next_round()
    else:
        game = Game(table.rules, len(table.seats), code)
    played = game.round
    for entry in moves.split(" ") if moves else ():
        seat, sign, text = entry.rpartition(CHOSEN)
        move, turn = Move.parse(text), played.turn
        if sign and (seat != str(turn) or table.seats[turn].level or move.is_for_want_of_a_tile):
            raise ValueError(
                tr("{move} is not a choice of the person whose turn it is", move=entry[:20])
            )
        if text != str(move):
            raise ValueError(tr("{text} is not written as {proper}", text=entry[:20], proper=move))
        played.play(move)
    return game


# So that a message late in a game costs no more than one round's moves, even in a long six-love.
_finished = lru_cache(maxsize=512)(_played)
