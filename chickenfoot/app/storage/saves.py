"""A game as JSON data. Every reader raises ValueError on anything amiss."""

from collections.abc import Iterable
from functools import lru_cache

from chickenfoot import games
from chickenfoot.app.kit.names import LONGEST_NAME, clean_name
from chickenfoot.app.model.challenge import MOST_RIVALS, Card
from chickenfoot.app.model.flocks import BIRDS
from chickenfoot.app.model.match import Match
from chickenfoot.app.model.plan import Lie, Plan
from chickenfoot.app.model.slots import Slot
from chickenfoot.app.model.table import Seat, Table
from chickenfoot.app.storage.document import Data, day, field, items, typed
from chickenfoot.bots.levels import LEVELS
from chickenfoot.engine import GameRules, Tile, normalize_code, require
from chickenfoot.games.game import Game, Round


def write_slot(match: Match | None) -> Data | None:
    return write_match(match) if match else None


def read_slot(slot: Slot, data: object) -> Match | None:
    match = None if data is None else read_match(typed(data, dict, "a game"))
    if match and match.slot != slot:
        raise ValueError(f"a {match.slot} game is in the place of the {slot} game")
    return match


def write_match(match: Match) -> Data:
    game = match.game
    plans = {str(seat): _write_plan(plan) for seat, plan in match.plans.items()}
    challenges = [card._asdict() for card in match.challenges]
    return {
        **write_game(game.rules.game),
        "id": match.id,
        "revision": match.revision,
        "code": game.code,
        "daily": match.daily,
        "helped": match.helped,
        "rules": vars(game.rules).copy(),
        "seats": write_seats(match.table.seats),
        "deals": _deal_texts(game, len(game.shuffles)),
        "moves": [*map(_finished_moves_text, game.rounds[:-1]), moves_text(game.round)],
        **({"open_hands": True} if match.table.has_open_hands else {}),
        **({"slips": match.slips.copy()} if match.slips else {}),
        **({"plans": plans} if plans and not game.is_over else {}),
        **({"challenges": challenges} if challenges else {}),
    }


def read_match(data: Data) -> Match:
    """Replay a save into a new game, move by move, through the rules that live play obeys."""
    rules = read_rules(read_game(data), data)
    has_open_hands = typed(data.get("open_hands", False), bool, "open_hands")
    table = Table(rules, read_seats(data, rules), has_open_hands)
    table.check_seats()
    deals, moves = items(data, "deals", str), items(data, "moves", str)
    count = rules.round_count or len(moves)
    if len(deals) != count or not 1 <= len(moves) <= count:
        raise ValueError(f"deals and moves do not fit a game of {count} rounds")
    shuffles = [[*map(Tile.parse, text.split())] for text in deals]
    game = Game(rules, len(table.seats), normalize_code(field(data, "code", str)), shuffles)
    for index, text in enumerate(moves):
        try:
            played = game.next_round() if index else game.round
            for move in text.split():
                played.play(move)
        except ValueError as error:
            raise ValueError(f"round {index + 1} breaks the rules: {error}") from None
    daily = data.get("daily")
    match = Match(table, game, daily=None if daily is None else day(daily, "daily"))
    match.id = field(data, "id", str)
    match.revision = field(data, "revision", int)
    match.helped = field(data, "helped", bool)
    for seat, plan in typed(data.get("plans", {}), dict, "plans").items():
        require("the seat of a plan", seat, [*map(str, range(game.players))])
        match.plans[int(seat)] = _read_plan(typed(plan, dict, "a plan"))
    match.slips = items({"slips": []} | data, "slips", int)
    if match.slips and (game.round.is_over or max(match.slips) >= len(game.round.history)):
        raise ValueError("slips should be moves of a round that is in play")
    cards = {"challenges": [data["challenge"]] if "challenge" in data else []} | data
    rivals = items(cards, "challenges", dict)[:MOST_RIVALS]
    match.challenges = tuple(read_card(one, rules) for one in rivals)
    return match


def is_first_form(match: Match | None) -> bool:
    return not match or (not match.challenges and has_first_levels(match.table.seats))


def has_first_levels(seats: Iterable[Seat]) -> bool:
    return all(seat.level in (None, "easy", "normal", "expert") for seat in seats)


def write_game(game: str) -> Data:
    return {} if game == games.DEFAULT else {"game": game}


def read_game(data: Data) -> str:
    game: str = data.get("game", games.DEFAULT)
    require("game", game, list(games.TITLES))
    return game


def read_rules(game: str, data: Data) -> GameRules:
    kind, options = games.rules_type(game), field(data, "rules", dict)
    if options.keys() != kind.options().keys():
        raise ValueError(f"rules should have exactly {', '.join(kind.options())}")
    return kind(**options)


def write_seats(seats: Iterable[Seat]) -> list[Data]:
    return [
        {"level": seat.level, "name": seat.name} | ({"bird": seat.bird} if seat.bird else {})
        for seat in seats
    ]


def read_seats(data: Data, rules: GameRules) -> tuple[Seat, ...]:
    seats = tuple(map(read_seat, items(data, "seats", dict)))
    require("the number of seats", len(seats), rules.table_sizes)
    return seats


def read_seat(data: Data) -> Seat:
    seat = Seat(data.get("level"), field(data, "name", str), data.get("bird", ""))
    if seat.name != clean_name(seat.name):
        raise ValueError(f"the name {seat.name!r:.40} has characters that cannot be shown")
    if seat.level is not None:
        require("level", seat.level, list(LEVELS))
    if "bird" in data:
        require("bird", seat.bird, list(BIRDS))
    return seat


def cut_name(name: str, longest: int) -> str:
    """Storage can hold a longer name than any that can be typed, and it must still open."""
    return clean_name(name[:longest])


def check_name(name: str, longest: int) -> None:
    if len(name) > longest:
        raise ValueError(
            f"a name can have up to {LONGEST_NAME} characters, "
            f"and “{clean_name(name):.30}” has {len(name)}"
        )


def read_card(data: Data, rules: GameRules) -> Card:
    name = cut_name(field(data, "name", str), LONGEST_NAME)
    card = Card(name, tuple(items(data, "scores", int)), field(data, "helped", bool))
    card.check(rules)
    return card


def _write_plan(plan: Plan) -> Data:
    return {name: " ".join(f"{a}-{b}" for a, b in lies) for name, lies in plan._asdict().items()}


def _read_plan(data: Data) -> Plan:
    def lie(text: str) -> Lie:
        low, high = tile = Tile.parse(text)
        return (low, high) if text == str(tile) else (high, low)

    plan = Plan(*(tuple(map(lie, field(data, name, str).split())) for name in Plan._fields))
    if len(set(plan.tiles)) < len(plan.tiles):
        raise ValueError("a plan has a tile twice")
    return plan


def moves_text(played: Round) -> str:
    return " ".join(str(step.move) for step in played.history)


# A game is saved after every move, so the parts of it that cannot change are written once.
_finished_moves_text = lru_cache(maxsize=32)(moves_text)


@lru_cache(maxsize=1)
def _deal_texts(game: Game, count: int) -> list[str]:
    return [" ".join(map(str, tiles)) for tiles in game.shuffles[:count]]
