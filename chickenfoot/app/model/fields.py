"""Kinds of field that several stored things have, each with its limits."""

from typing import Annotated

from chickenfoot import games
from chickenfoot.app.kit.codec import Check, Data, Form, MendableError, among
from chickenfoot.app.kit.names import LONGEST_NAME, LONGEST_TYPED_NAME, clean_name, too_long
from chickenfoot.bots.levels import LEVELS
from chickenfoot.engine import GameRules, Move, Tile

MOST_SEATS = 8  # In any game.


def _date(text: str, name: str) -> str:
    from datetime import date  # Most starts never need it.

    try:
        return date.fromisoformat(text).isoformat()
    except ValueError:
        raise ValueError(f"{name} should be a date such as 2026-12-25") from None


def _name(longest: int) -> Check:
    def check(text: str, _: str) -> str:
        if len(text) > longest:
            raise MendableError(too_long(text), clean_name(text[:longest]))
        return clean_name(text)

    return check


def _rules(data: Data) -> GameRules:
    kind = games.rules_type(data.get("game", ""))
    if data.keys() != {"game", *kind.options()}:
        raise ValueError(f"rules should have exactly game, {', '.join(kind.options())}")
    return kind(**{name: data[name] for name in kind.options()})


Date = Annotated[str, _date]
GameName = Annotated[str, among([*games.TITLES])]
Level = Annotated[str, among([*LEVELS])]
Name = Annotated[str, _name(LONGEST_NAME)]
TypedName = Annotated[str, _name(LONGEST_TYPED_NAME)]  # As a form keeps it, to be shortened.
Rules = Annotated[GameRules, Form(Data, lambda rules: {"game": rules.game, **vars(rules)}, _rules)]
TileText = Annotated[Tile, Form(str, str, Tile.parse)]
MoveText = Annotated[Move, Form(str, str, Move.parse)]
Place = Annotated[int, among(range(1, MOST_SEATS + 1))]
