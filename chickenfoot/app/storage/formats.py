"""Games, settings and stats as JSON data. Every reader raises ValueError on anything amiss."""

from functools import lru_cache
from typing import Any

from chickenfoot.app.match import SLOTS, Match
from chickenfoot.app.settings import OPTIONS, Settings
from chickenfoot.app.stats import KEPT_GAMES, PastGame, Record, Stats
from chickenfoot.app.storage.document import day, field, items, typed
from chickenfoot.app.streak import DailyStreak, Run
from chickenfoot.app.table import LONGEST_NAME, LONGEST_TYPED_NAME, Seat, Table, clean_name
from chickenfoot.bots import LEVELS
from chickenfoot.engine import Deal, Game, Round, Rules, Tile, normalize_code
from chickenfoot.engine.rules import CHOICES, PLAYERS, require

Data = dict[str, Any]
_RULE_NAMES = (*CHOICES, "rounds")


def write_match(match: Match) -> Data:
    game = match.game
    return {
        "id": match.id,
        "revision": match.revision,
        "code": game.code,
        "daily": match.daily,
        "helped": match.helped,
        "rules": _write_rules(game.rules),
        "seats": [seat._asdict() for seat in match.table.seats],
        "deals": _deal_texts(game),
        "moves": [*map(_finished_moves_text, game.rounds[:-1]), _moves_text(game.round)],
    }


def read_match(data: Data) -> Match:
    """Replay a save into a new game, move by move, through the rules that live play obeys."""
    table = Table(_read_rules(field(data, "rules", dict)), _read_seats(data))
    table.check()
    deals, moves = items(data, "deals", str), items(data, "moves", str)
    count = table.rules.round_count
    if len(deals) != count or not 1 <= len(moves) <= count:
        raise ValueError(f"deals and moves do not fit a game of {count} rounds")
    game = Game(
        [
            Deal.cut([*map(Tile.parse, text.split())], len(table.seats), table.rules, index)
            for index, text in enumerate(deals)
        ],
        table.rules,
        normalize_code(field(data, "code", str)),
    )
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
    return match


def read_slot(data: object, slot: str) -> Match | None:
    match = None if data is None else read_match(typed(data, dict, "a game"))
    if match and match.slot != slot:
        raise ValueError(f"a {match.slot} game is in the place of the {slot} game")
    return match


def write_settings(settings: Settings) -> Data:
    return {
        "options": settings.options,
        "rules": _write_rules(settings.custom_rules),
        "seats": [seat._asdict() for seat in settings.seats],
        "seen": settings.seen,
        "played": settings.played,
        "link": settings.link,
    }


def read_settings(data: Data) -> Settings:
    settings = Settings()
    options = settings.options | field(data, "options", dict)
    for name, allowed in OPTIONS.items():
        require(name, options[name], allowed)
        settings.choose(name, options[name])
    settings.custom_rules = _read_rules(field(data, "rules", dict))
    settings.seats = tuple(
        Seat(s.level, _cut(s.name, LONGEST_TYPED_NAME)) for s in _read_seats(data)
    )
    settings.seen = items(data, "seen", str)
    settings.played = items(data, "played", str)
    settings.link = field(data, "link", str)
    return settings


def write_stats(stats: Stats) -> Data:
    return {
        "tables": stats.tables,
        "daily": _write_streak(stats.daily),
        "counted": stats.counted,
        "past": [past._asdict() for past in stats.past],
    }


def read_stats(data: Data) -> Stats:
    stats = Stats()
    for key, row in field(data, "tables", dict).items():
        stats.tables[_read_key(key)] = _read_record(typed(row, list, "a table's record"))
    daily = field(data, "daily", dict)
    earlier = _read_run(field(daily, "earlier", dict)) if "earlier" in daily else Run()
    stats.daily = DailyStreak(_read_run(daily), earlier, field(daily, "best", int))
    stats.counted = {slot: items(field(data, "counted", dict), slot, str) for slot in SLOTS}
    stats.past = [
        PastGame(
            day(past.get("day"), "day"),
            _read_key(field(past, "table", str)),
            field(past, "result", str),
            field(past, "save", dict),
        )
        for past in items(data, "past", dict)[-KEPT_GAMES:]
    ]
    return stats


def read_past(past: PastGame) -> Match:
    match = read_match(past.save)
    if not match.game.is_over:
        raise ValueError("a past game is not finished")
    return match


def check_names(stats: Data, settings: Data) -> None:
    """Refuse a name that `read_stats` or `read_settings`, which have taken these, cut short."""
    names = [(seat["name"], LONGEST_TYPED_NAME) for seat in settings["seats"]]
    names += [(name, LONGEST_NAME) for row in stats["tables"].values() for name, _ in row[-1]]
    for name, longest in names:
        if len(name) > longest:
            raise ValueError(
                f"a name can have up to {LONGEST_NAME} characters, "
                f"and “{clean_name(name):.30}” has {len(name)}"
            )


def _cut(name: str, longest: int) -> str:
    """Storage can hold a longer name than any that can be typed, and it must still open."""
    return clean_name(name[:longest])


def _write_streak(streak: DailyStreak) -> Data:
    earlier = {"earlier": streak.earlier._asdict()} if streak.earlier.last else {}
    return streak.latest._asdict() | {"best": streak.best} | earlier


def _read_run(data: Data) -> Run:
    last = None if data.get("last") is None else day(data["last"], "last")
    return Run(last, field(data, "days", int))


def _read_key(key: str) -> str:
    try:
        table = Table.from_key(key)
        table.check()
    except ValueError:
        raise ValueError(f"{key!r:.40} does not describe a table") from None
    return key


def _read_record(row: list[Any]) -> Record:
    if len(row) != len(Record._fields):
        raise ValueError(f"a table's record should have {len(Record._fields)} parts")
    data = dict(zip(Record._fields, row, strict=True))
    counts = ("games", "helped", "wins", "points", "streak", "best_streak")
    values: Data = {name: field(data, name, int) for name in counts}
    record = Record(
        **values,
        best=None if data["best"] is None else field(data, "best", int),
        recent=_read_pairs(data, "recent", int),
        names=tuple((_cut(name, LONGEST_NAME), n) for name, n in _read_pairs(data, "names", str)),
    )
    if not record.games or max(record.wins, record.helped) > record.games:
        raise ValueError("a table's record has fewer games than results")
    return record


def _read_pairs(data: Data, name: str, kind: type[Any]) -> tuple[tuple[Any, int], ...]:
    pairs = items(data, name, list)
    if any(len(pair) != 2 for pair in pairs):
        raise ValueError(f"each of {name} should be a pair")
    return tuple((typed(a, kind, name), typed(b, int, name)) for a, b in pairs)


def _write_rules(rules: Rules) -> Data:
    return {name: getattr(rules, name) for name in _RULE_NAMES}


def _read_rules(data: Data) -> Rules:
    if set(data) != set(_RULE_NAMES):
        raise ValueError(f"rules should have exactly {', '.join(_RULE_NAMES)}")
    return Rules(**data)


def _read_seats(data: Data) -> tuple[Seat, ...]:
    seats = tuple(Seat(s.get("level"), field(s, "name", str)) for s in items(data, "seats", dict))
    require("the number of seats", len(seats), PLAYERS)
    for seat in seats:
        if seat.name != clean_name(seat.name):
            raise ValueError(f"the name {seat.name!r:.40} has characters that cannot be shown")
        if seat.level is not None:
            require("level", seat.level, LEVELS)
    return seats


def _moves_text(played: Round) -> str:
    return " ".join(str(step.move) for step in played.history)


# A game is saved after every move, so the parts of it that cannot change are written once.
_finished_moves_text = lru_cache(maxsize=13)(_moves_text)


@lru_cache(maxsize=1)
def _deal_texts(game: Game) -> list[str]:
    return [" ".join(map(str, deal.tiles)) for deal in game.deals]
