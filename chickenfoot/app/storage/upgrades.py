"""Turns what earlier versions stored into this one, by way of 3. Version 2 only added to 1.

What they did not record stays unknown. What is damaged goes through, for the codec to name.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import pairwise
from typing import Any

from chickenfoot.app.kit import codec
from chickenfoot.app.kit.codec import Data
from chickenfoot.app.kit.names import name_key
from chickenfoot.app.model.fields import Rules
from chickenfoot.app.model.flocks import FLOCKS
from chickenfoot.app.model.setup import Setup
from chickenfoot.app.model.table import Table, seats_of
from chickenfoot.app.model.tallies import Tally, by_name
from chickenfoot.bots.levels import FIRST_LEVEL
from chickenfoot.engine import require
from chickenfoot.language import tr

_BARE = "foot"  # The game of whatever names none.
_GAMES = (_BARE, "train", "classic")
_RECORD = ("games", "helped", "wins", "points", "best", "streak", "best_streak", "recent", "names")
_ORDINALS = ("First", "Second", "Third", "Fourth", "Fifth", "Sixth", "Seventh", "Eighth")
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight")
_MISSHAPEN = (LookupError, TypeError, AttributeError, ArithmeticError)


def part(name: str, data: Any, version: int) -> Any:
    game, _, kind = name.rpartition(":")
    try:
        if data is not None and version < 3:
            data = _PARTS.get(kind, _match)(data, game or _BARE)
        if kind == "settings" and version < 4:
            data = _with_setups(data)
        return _never_wiped(_on_one_device(data, kind) if version < 5 else data)
    except KeyError as error:
        raise ValueError(tr("{field} is missing", field=f"{error.args[0]!s:.40}")) from None
    except _MISSHAPEN:
        raise ValueError(tr("a field holds the wrong kind of value")) from None


def _on_one_device(data: Any, kind: str) -> Any:
    """Version 5 added tables that several devices share."""
    alone = {"held": None, "ticket": None}
    if kind == "settings":
        return data | {"relays": []}
    if kind == "stats":
        return data | {"past": [one | {"save": one["save"] | alone} for one in data["past"]]}
    return data | alone if data and kind in ("solo", "daily", "company") else data


def _never_wiped(data: Any) -> Any:
    """Version 6 added house rules, and with them totals that go back to 0 on a challenge's card."""
    if isinstance(data, list):
        return [*map(_never_wiped, data)]
    if not isinstance(data, dict):
        return data
    if data.keys() == {"name", "scores", "helped"}:
        return data | {"wipes": []}
    return {name: _never_wiped(one) for name, one in data.items()}


def backup(data: Data) -> Data:
    """Its parts. Version 1 has three games, the stats and the settings, each in its own place."""
    games = codec.read(Data, data.get("games"), "games")
    if games.keys() != {"solo", "daily", "company"}:
        raise ValueError(tr("games should have exactly solo, daily, company"))
    parts = games | {name: data[name] for name in ("stats", "settings") if name in data}
    return {name: {"version": 1, "data": one} for name, one in parts.items()}


def _seats(seats: list[Data]) -> list[Data]:
    return [{"level": None, "bird": ""} | seat for seat in seats]


def _table(data: Data, game: str) -> Data:
    rules, seats = data["rules"] | {"game": data.get("game", game)}, _seats(data["seats"])
    return {"rules": rules, "seats": seats, "has_open_hands": data.get("open_hands", False)}


def _match(data: Data, _: str = "") -> Data:
    def lies(text: str) -> list[list[int]]:
        return [[*map(int, lie.split("-"))] for lie in text.split()]

    plans = {
        seat: {name: lies(plan[name]) for name in ("run", "spares")}
        for seat, plan in data.get("plans", {}).items()
    }
    return {name: data[name] for name in ("id", "revision", "code", "helped", "deals", "moves")} | {
        "daily": data.get("daily"),
        "table": _table(data, _BARE),
        "slips": data.get("slips", []),
        "plans": plans,
        "challenges": data.get("challenges", [data["challenge"]] if "challenge" in data else []),
    }


def _unless_damaged(upgrade: Callable[[Data], Data], data: Data) -> Data:
    """A past game or a puzzle is checked only when it is opened, and costs nothing else."""
    with suppress(ValueError, *_MISSHAPEN):
        return upgrade(data)
    return data


def _coach(data: Data, game: str) -> Data:
    def position(old: Data) -> Data:
        rest = {name: old[name] for name in old if name not in ("rules", "seats")}
        return {"table": _table(old, game)} | rest

    puzzles = [p | {"position": _unless_damaged(position, p["position"])} for p in data["puzzles"]]
    return data | {"puzzles": puzzles}


def _family(data: Data, _: str) -> Data:
    lists = {name: _seats(data[name]) for name in ("seats", "scorers", "away")}
    return lists | {"has_open_hands": data["open_hands"]}


def _pad(data: Data, _: str) -> Data:
    """Without `settled`, typed starting points covered every round missed before a return."""
    columns = (enumerate(pairwise(cells)) for cells in zip(*data["rows"], strict=False))
    settled = [max((n for n, (a, b) in one if a == "-" != b), default=0) for one in columns]
    marks = [
        {"row": int(row), "column": int(column), "tiles": tiles}
        for row, column, *tiles in map(str.split, data.get("marks", []))
    ]
    rules = data["rules"] | {"game": data.get("game", _BARE)}
    new = {"rules": rules, "players": _seats(data["players"]), "marks": marks}
    new["is_cut_short"] = data.get("is_cut_short", False) and len(data["rows"]) > 2
    return {"settled": settled} | data | new


def _settings(data: Data, _: str) -> Data:
    def house(game: str, old: Data) -> Data:
        return {"preset": old["preset"], "custom": old["rules"] | {"game": game}}

    def of_its_game(name: str) -> str:
        return name if name.startswith(("train:", "classic:")) else f"{_BARE}:{name}"

    options = data["options"] | {name: data[name] for name in ("view", "preview") if name in data}
    options |= {"duel_opponents": data["rivals"]} if "rivals" in data else {}
    level, place = options.pop("level", "casual"), options.pop("place", "start")
    own = {"preset": options.pop("preset", "standard"), "rules": data["rules"]}
    houses = data.get("houses", {}) | {_BARE: own}
    seats = [(seat["level"], seat["name"]) for seat in _seats(data["seats"])]
    untouched = [[(None, ""), *[(one, "")] * 3] for one in ("casual", "normal")]
    return {
        "options": options,
        "levels": {game: data.get(f"{game}:level", level) for game in _GAMES},
        "place": None if place == "start" else {"game": data.get("game", _BARE), "kind": place},
        "houses": {game: house(game, one) for game, one in houses.items()},
        "pad_houses": {game: house(game, one) for game, one in data.get("pad_houses", {}).items()},
        "seats": _seats(data["seats"]),
        "has_chosen_seats": seats not in untouched,
        "seen": [
            one if one in ("persist", "erasure") else of_its_game(one) for one in data["seen"]
        ],
        "played": [*map(of_its_game, data["played"])],
        "link": data["link"],
        "name": data.get("name", ""),
    }


def _with_setups(data: Data) -> Data:
    """Version 3 kept the start screen's opponents and length apart from the house rules' seats.

    Those seats become the table of one who chose no other, and are otherwise the family's.
    """
    options, houses = {"opponents": "3", "duel_opponents": "1"} | data["options"], data["houses"]
    counts = dict.fromkeys(_GAMES, options.pop("opponents")) | {
        "classic": options.pop("duel_opponents")
    }
    is_quick = options.pop("length", "quick") == "quick"
    chosen = [one | {"name": ""} if one["level"] else one for one in data["seats"]]
    chosen = chosen * data["has_chosen_seats"]
    is_solo = sum(not one["level"] for one in chosen) == 1

    def setup(game: str, house: Data) -> Data:
        rules = codec.read(Rules, house["custom"])
        rules = rules.presets().get(house["preset"], rules)
        return house | {"length": rules.length, "seats": []}

    setups, is_seated = {}, False
    for game in _GAMES:
        usual, level = codec.write(Setup, Setup.usual(game)), data["levels"].get(game, FIRST_LEVEL)
        own = setup(game, houses[game]) if game in houses else usual | {"length": None}
        if is_quick and own["length"] is None:
            own["length"] = usual["length"]
        require("opponents", counts[game], ("1", "2", "3"))
        own["seats"] = _seats([{"name": ""}, *[{"name": "", "level": level}] * int(counts[game])])
        if is_solo and own["seats"] == usual["seats"] and game != "classic":
            own["seats"], is_seated = chosen, True
        setups[game] = own
    return data | {
        "options": options,
        "game": (data["place"] or {"game": _BARE})["game"],
        "setups": setups,
        "pad_setups": {game: setup(game, one) for game, one in data["pad_houses"].items()},
        "company": [] if is_seated else chosen,
    }


def _stats(data: Data, game: str) -> Data:
    new = {"rated": 0, "form": [], "contests": []} | data
    new["tables"] = {
        key: row if game == _BARE else [row[name] for name in _RECORD]
        for key, row in data["tables"].items()
    }
    new["ratings"] = [{"value": a / 100, "deviation": b / 100} for a, b in data.get("ratings", [])]
    # A classic par of 0 is worked out again. The calendar has days that two runs have lost.
    days = data.get("days", {})
    new["days"] = {
        date: day | {"par": day.get("par") or None if game == "classic" else day.get("par")}
        for date, day in days.items()
    }
    daily = data["daily"]
    runs = [*daily.get("runs", [daily["earlier"]] if "earlier" in daily else []), daily]
    runs += [{"last": date, "days": 1} for date, day in days.items() if not day["is_late"]]
    new["daily"] = {"runs": [run for run in runs if run.get("last")], "best": daily["best"]}
    new["past"] = [
        {"others": 0} | past | {"save": save, "result": _result(past["result"], _names_at(save))}
        for past in data["past"]
        for save in [_unless_damaged(_match, past["save"])]
    ]
    people = [Tally(one["name"], one["games"], one["wins"]) for one in data.get("people", [])]
    people = people if data.get("people_at_least") else _known_people(new, people)
    return new | {"people": [one._asdict() for one in people]}


def _names_at(save: Data, *, only_people: bool = False) -> list[str]:
    with suppress(ValueError, *_MISSHAPEN):  # A damaged past game names nobody.
        (table := codec.read(Table, save["table"])).check_seats()
        return [table.names()[seat] for seat in table.people] if only_people else table.names()
    return []


def _result(told: Data | str, names: list[str]) -> Data | None:
    """Chicken Foot's results were sentences."""
    unknown: Data = {"total": None, "is_shared": None, "winners": [], "place": None, "sides": None}
    if not isinstance(told, str):
        return unknown | told
    text = re.sub("[\u2068\u2069]", "", told).removesuffix(" (helped)")
    result = unknown | {"helped": told.endswith(" (helped)"), "has_won": False}
    standing = f"({'|'.join(_ORDINALS)}) of ({'|'.join(_NUMBERS)})"
    if own := re.fullmatch(f"(Won|Lost|{standing}) with ([0-9]{{1,9}}) points?", text):
        if own[2]:
            result |= {"place": _ORDINALS.index(own[2]) + 1, "sides": _NUMBERS.index(own[3]) + 1}
        return result | {"total": int(own[4]), "has_won": own[1] == "Won"}
    if not (found := re.fullmatch("(.{1,200}) (wins|share the win)", text)):
        return None
    # A name can have a comma or an "and" of its own.
    name = "|".join([*map(re.escape, sorted(names, key=len, reverse=True)), ".+?"])
    shared = re.findall(f"(?:^|, | and )({name})(?=, | and |$)", found[1])
    is_shared = found[2] != "wins"
    return result | {"is_shared": is_shared, "winners": shared if is_shared else [found[1]]}


def _known_people(stats: Data, people: list[Tally]) -> list[Tally]:
    """The games that each person is known to have played, since at first only winners were kept.

    `people` may have taken each winner to have played all of a table's games. It stands if it
    accounts for every seat, and otherwise for what is beyond the most that was assumed.
    """
    tables = {
        key: (seats, row[0], codec.read(list[tuple[str, int]], row[-1], "names"))
        for key, row in stats["tables"].items()
        if (seats := sum(not seat.level for seat in seats_of(key))) > 1
    }
    if sum(one.games for one in people) == sum(seats * n for seats, n, _ in tables.values()):
        return people
    known = (one for key, (*_, wins) in tables.items() for one in _seen_at(stats, key, wins))
    least, assumed = {name_key(one.name): one for one in by_name(known)}, Counter[str]()
    for _, games, winners in tables.values():
        assumed.update({name_key(name): games for name, _ in winners})
    for name, games, wins in by_name(people):
        sure = least.get(name_key(name), Tally(name, 0, 0))
        games = max(sure.games, games - assumed[name_key(name)], wins)
        least[name_key(name)] = Tally(name, games, max(wins, sure.wins))
    return [*least.values()]


def _seen_at(stats: Data, key: str, winners: list[tuple[str, int]]) -> Iterator[Tally]:
    saves = (past["save"] for past in stats["past"] if past["table"] == key)
    seen = [Tally(name, 1, 0) for save in saves for name in _names_at(save, only_people=True)]
    birds = {name for seat in seats_of(key) if seat.level for name in FLOCKS[seat.level].names}
    birds -= {one.name for one in seen}
    won = (Tally(name, 0, wins) for name, wins in winners if name not in birds)
    return (Tally(name, max(games, wins), wins) for name, games, wins in by_name([*won, *seen]))


_PARTS = {"stats": _stats, "coach": _coach, "family": _family, "pad": _pad, "settings": _settings}
