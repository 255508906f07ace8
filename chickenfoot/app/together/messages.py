"""What goes between devices, before the page seals it: JSON, deflated, in base64."""

import zlib
from binascii import a2b_base64, b2a_base64
from typing import NamedTuple

from chickenfoot.app.kit import codec
from chickenfoot.app.model.ticket import Id, Log
from chickenfoot.app.storage import document

LARGEST_PACKED, LARGEST_UNPACKED = 40_000, 150_000  # In bytes.


class Reaction(NamedTuple):
    person: Id
    which: Id
    moment: tuple[int, int]  # The game's number, and how many moves people had chosen in it.


_KINDS: dict[str, type[Log | Reaction]] = {"log": Log, "reaction": Reaction}


def write(value: Log | Reaction) -> str:
    """Equal logs give equal texts, which is how the page knows that a relay is up to date."""
    name = "log" if isinstance(value, Log) else "reaction"
    text = document.dump({"version": document.VERSION, name: codec.write(_KINDS[name], value)})
    return b2a_base64(zlib.compress(text.encode()), newline=False).decode()


def read(message: str) -> Log | Reaction:
    """Raises ValueError on anything amiss, and a kind of it for a later release's format."""
    if len(message) > LARGEST_PACKED * 4 // 3 + 3:
        raise ValueError("it is too long")
    inflater = zlib.decompressobj()
    try:
        text = inflater.decompress(a2b_base64(message), LARGEST_UNPACKED)
    except zlib.error:
        raise ValueError("it is not deflated") from None
    if not inflater.eof:
        raise ValueError("it is too long, or cut short")
    data = document.parse(text)
    document.version_of(data)
    name = "log" if "log" in data else "reaction"
    value: Log | Reaction = codec.read(_KINDS[name], data.get(name), name, is_strict=True)
    return value
