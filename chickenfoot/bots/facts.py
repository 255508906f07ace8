"""What can be said for a play, in a form that can be compared and kept in any language."""

from dataclasses import dataclass

from chickenfoot.engine import Tile
from chickenfoot.language import Phrase, Plural
from chickenfoot.phrases import a_number, number, spelled

# For translators: each clause that starts with "it" tells what a move does. It follows a colon,
# or is given a capital and a full stop. {a_number} is "a 9" or "a blank", and {number} is "9".
SHUTS_OUT = Phrase("it leaves nothing that the next player's tiles can match")
SHEDS_A_DOUBLE = Phrase("it gets rid of a double, which fits only one number")
YOU_CAN_MATCH = Phrase("it leaves {a_number} that you can match")
ONLY_YOU_CAN_MATCH = Phrase("it leaves {a_number} that only you can match")
PASSED_ON = Phrase("it leaves {a_number} that {name} passed on")
AN_END_FOR_YOURS = Plural(
    "it leaves an open end for {count} of your tiles",
    "it leaves an open end for {count} of your tiles",
)


@dataclass(frozen=True)
class Fact:
    """A clause, which `str` words. `pips` gives the parts {number}, {a_number} and {double}."""

    message: Phrase | Plural
    count: int = 1
    pips: int = 0
    name: str = ""
    tile: Tile | None = None
    load: "Fact | None" = None

    def __str__(self) -> str:
        parts = {
            "number": number(self.pips, self.count),
            "a_number": a_number(self.pips),
            "double": Tile(self.pips, self.pips),
            "spelled": spelled(self.count),
            "name": self.name,
            "tile": self.tile,
            "load": self.load,
        }
        if isinstance(self.message, Plural):
            return self.message(self.count, **parts)
        return self.message(**parts)
