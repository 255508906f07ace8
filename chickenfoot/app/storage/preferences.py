"""The settings as JSON data."""

from typing import Any

from chickenfoot.app.kit.names import LONGEST_TYPED_NAME
from chickenfoot.app.model.settings import OPTIONS, REMEMBERED_DEALS, HouseRules, Settings
from chickenfoot.app.model.slots import named
from chickenfoot.app.model.table import Seat
from chickenfoot.app.storage import saves
from chickenfoot.app.storage.document import Data, field, items, typed
from chickenfoot.engine import require
from chickenfoot.games import DEFAULT, TITLES

# A tab of the first release knows neither, and reads the list that stands in for them.
_LATER_VIEWS = ("auto", "both")
_LATER_OPTIONS = ("rivals", "preview")  # Each is a field of its own, once it has been changed.
# So is another game's level, where it is not the same as the default game's.
_OTHER_LEVELS = tuple(named(game, "level") for game in TITLES if game != DEFAULT)
_MOST_SEEN = 500  # Far more than there are tips.


def write(settings: Settings) -> Data:
    is_later, own = settings["view"] in _LATER_VIEWS, settings.house(DEFAULT)
    first = {name: settings[name] for name in ("opponents", "length", "level")}
    options = first | {"preset": own.preset} | settings.options
    later = {name: options.pop(name) for name in _LATER_OPTIONS}
    levels = {name: options.pop(name) for name in _OTHER_LEVELS}
    houses = {game: _write_house(one) for game, one in settings.houses.items() if game != DEFAULT}
    pad_houses = {game: _write_house(one) for game, one in settings.pad_houses.items()}
    return {
        "options": options | ({"view": "list"} if is_later else {}),
        **({"view": settings["view"]} if is_later else {}),
        **{name: value for name, value in later.items() if value != OPTIONS[name][0]},
        **{name: level for name, level in levels.items() if level != settings["level"]},
        **({"name": settings.name} if settings.name else {}),
        "rules": vars(own.custom),
        **({"houses": houses} if houses else {}),
        **({"pad_houses": pad_houses} if pad_houses else {}),
        "seats": saves.write_seats(settings.seats),
        "seen": settings.seen,
        "played": settings.played,
        "link": settings.link,
        **saves.write_game(settings.game),
    }


def read(stored: object) -> Settings:
    data, settings = typed(stored, dict, "data"), Settings()
    options = settings.options | field(data, "options", dict)
    options |= {name: data[name] for name in ("view", *_LATER_OPTIONS) if name in data}
    options |= {name: data.get(name, options["level"]) for name in _OTHER_LEVELS}
    for name, allowed in OPTIONS.items():
        require(name, options[name], allowed)
        settings.choose(name, options[name])
    settings.game = saves.read_game(data)
    own = {"preset": options.get("preset", "standard"), "rules": data.get("rules")}
    for game, house in (typed(data.get("houses", {}), dict, "houses") | {DEFAULT: own}).items():
        settings.houses[game] = _read_house(game, typed(house, dict, "houses"))
    for game, house in typed(data.get("pad_houses", {}), dict, "pad_houses").items():
        settings.pad_houses[game] = _read_house(game, typed(house, dict, "pad_houses"))
    seats = saves.read_seats(data, settings.house(DEFAULT).custom)
    settings.seats = tuple(Seat(s.level, saves.cut_name(s.name, LONGEST_TYPED_NAME)) for s in seats)
    settings.seen = items(data, "seen", str)[-_MOST_SEEN:]
    settings.played = items(data, "played", str)[-REMEMBERED_DEALS:]
    settings.link = field(data, "link", str)
    settings.name = saves.cut_name(typed(data.get("name", ""), str, "name"), LONGEST_TYPED_NAME)
    return settings


def is_first_form(settings: Settings) -> bool:
    return saves.has_first_levels((Seat(settings["level"]), *settings.seats))


def _write_house(house: HouseRules) -> Data:
    return {"preset": house.preset, "rules": vars(house.custom)}


def _read_house(game: str, data: Data) -> HouseRules:
    require("game", game, list(TITLES))
    house = HouseRules(field(data, "preset", str), saves.read_rules(game, data))
    require("preset", house.preset, list(house.presets))
    return house


def check_names(data: Any) -> None:
    for holder in (data, *data["seats"]):
        saves.check_name(holder.get("name", ""), LONGEST_TYPED_NAME)
