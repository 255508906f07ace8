"""Kinds of field that several stored things have, each with its limits."""

from functools import partial
from typing import Annotated

from chickenfoot import games
from chickenfoot.app.kit.codec import Check, Data, Form, MendableError, among
from chickenfoot.app.kit.names import LONGEST_NAME, LONGEST_TYPED_NAME, clean_name, too_long
from chickenfoot.bots.levels import LEVELS
from chickenfoot.engine import GameRules, Move, Tile
from chickenfoot.engine.tiles import HIGHEST_SCORED
from chickenfoot.language import tr

MOST_SEATS = 10  # In any game.
# On a score sheet or a challenge. Six-love is the longest game, and about one in a hundred goes
# past 200 rounds, one in ten thousand past 400, and so on.
MOST_ROUNDS = 1000


def _date(text: str, name: str) -> str:
    from datetime import date  # Most starts never need it.

    try:
        return date.fromisoformat(text).isoformat()
    except ValueError:
        raise ValueError(tr("{field} should be a date such as 2026-12-25", field=name)) from None


def _name(longest: int) -> Check:
    def check(text: str, _: str) -> str:
        if len(text) > longest:
            raise MendableError(too_long(text), clean_name(text[:longest]))
        return clean_name(text)

    return check


def _rules(data: Data) -> GameRules:
    kind = games.rules_type(data.get("game", ""))
    needed, values = kind.always_stated(), {name: data[name] for name in data if name != "game"}
    if not {*needed} <= values.keys() <= kind.options().keys():
        raise ValueError(
            tr(
                "rules should have {options}, and no option that is unknown",
                options=", ".join(needed),
            )
        )
    return kind.made(values)


Date = Annotated[str, _date]
GameName = Annotated[str, among([*games.TITLES])]
Level = Annotated[str, among([*LEVELS])]
Name = Annotated[str, _name(LONGEST_NAME)]
TypedName = Annotated[str, _name(LONGEST_TYPED_NAME)]  # As a form keeps it, to be shortened.
Rules = Annotated[
    GameRules, Form(Data, lambda rules: {"game": rules.game, **rules.stated()}, _rules)
]
TileText = Annotated[Tile, Form(str, str, partial(Tile.parse, highest=HIGHEST_SCORED))]
MoveText = Annotated[Move, Form(str, str, Move.parse)]
Place = Annotated[int, among(range(1, MOST_SEATS + 1))]
