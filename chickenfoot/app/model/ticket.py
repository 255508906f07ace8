"""What a device keeps of a table that several share. `together/` has the rules."""

from typing import Annotated, NamedTuple

from chickenfoot.app.kit.codec import among, matching
from chickenfoot.app.model.fields import Name
from chickenfoot.app.model.table import Table

HERE, AWAY, GONE = "here", "away", "gone"  # A computer plays for somebody who is away.
Id = Annotated[str, matching("[a-z0-9]{0,40}")]


class Person(NamedTuple):
    edition: int  # It rises with each change.
    presence: Annotated[str, among([HERE, AWAY, GONE])]
    device: Id
    name: Name
    place: int  # In the line for the seats.


class Lobby(NamedTuple):
    edition: int
    table: Table  # Without its people's names.
    id: Id
    code: str  # Of the first game.


class GameLog(NamedTuple):
    number: int  # From 1.
    table: Table
    people: tuple[Id, ...]  # By seat, and empty for a computer player.
    code: str
    next_code: str  # So that all who tap Play again at once get the same deal.
    moves: tuple[str, ...] = ()  # By round. One that a person chose has their seat: `2:7-12@3b`.
    is_over: bool = False


class Log(NamedTuple):
    """All that the devices tell each other."""

    lobby: Lobby
    people: dict[Id, Person]
    games: tuple[GameLog, ...] = ()
    releases: tuple[Id, ...] = ()


class Ticket(NamedTuple):
    secret: Annotated[str, matching("[0-9a-f]{32}")]
    relays: tuple[str, ...]  # None, once the game is being finished on this device.
    key: Annotated[str, matching("[0-9a-f]{64}")]  # What this device signs with.
    device: Id
    log: Log
    number: int = 0  # Of the game that this device has reached, or 0 before the first.
    lost: tuple[Name, ...] = ()  # The people whose moves have been overruled, until that is read.
    is_delivered: bool = False  # A relay has had all that this device has done.
