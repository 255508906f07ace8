"""One cell while it is being filled in: on the keypad, or by tapping the tiles that are left."""

from chickenfoot.app.model import sums
from chickenfoot.app.model.pad import Pad, points
from chickenfoot.engine import Tile, full_set

KEYS = (*"123456789", "delete", "0", "+")


class Entry:
    def __init__(self, pad: Pad, row: int, column: int) -> None:
        self.pad, self.row, self.column = pad, row, column
        self.name = pad.words.side_names[column]
        cell = pad.rows[row][column]
        self.before = "" if points(cell) is None else cell
        # Points that are scored during play come one after another.
        self.adds = pad.rules.scores_in_play and row == pad.round and bool(self.before)
        self.text = "+" * self.adds
        self.refusal = ""
        self.news = ""  # Of the entry that led to this one.
        self.is_counting = False
        self.suit, self.pile = pad.rules.top, 0
        self.piles: list[list[Tile]] = [[] for _ in pad.words.piles]

    @property
    def typed(self) -> str:
        """While tiles are tapped, they add to whatever was typed. No tiles at all are a zero."""
        head = self.text.strip()
        if not self.is_counting or (not any(self.piles) and (head or self.before)):
            return self.text
        return f"{head}{'+' * bool(head and not head.endswith('+'))}{self.worth}"

    @property
    def worth(self) -> int:
        return self.pad.rules.worth(self.piles)

    @property
    def total(self) -> int | None:
        try:
            return sums.total(self.cell())
        except ValueError:
            return None

    def cell(self) -> str:
        """A plus at the front adds to what the cell had. Raises ValueError, with a sentence."""
        text = self.typed.strip()
        if self.before and text in ("", "+" * self.adds):
            return self.before
        if text.startswith("+") and (self.before or self.pad.rules.scores_in_play):
            text = self.before + text if self.before else text[1:]
        return sums.tidied(text)

    def is_untouched_in(self, later: Pad) -> bool:
        """Whether another tab has gone on from this sheet, and left this cell and round alone."""
        own, row, column = self.pad, self.row, self.column
        is_onward = (later.id, later.round) == (own.id, own.round) and later.revision > own.revision
        return is_onward and later.rows[row][column] == own.rows[row][column]

    def press(self, key: str) -> None:
        if key in KEYS:
            self.text = self.text[:-1] if key == "delete" else self.text + key

    def tap(self, text: str) -> None:
        """Puts a tile in the pile, or takes it out again."""
        tile = next((one for one in full_set(self.pad.rules.top) if str(one) == text), None)
        holder = next((pile for pile in self.piles if tile in pile), None)
        if tile and holder:
            holder.remove(tile)
        elif tile:
            self.piles[self.pile].append(tile)

    def choose(self, change: str) -> None:
        name, _, text = change.partition("=")
        if name == "suit":
            self.suit = min(int(text), self.pad.rules.top)
        else:
            self.pile = min(int(text), len(self.piles) - 1)

    def switch(self, _: str) -> None:
        if self.is_counting and any(self.piles):
            self.text, self.piles = self.typed, [[] for _ in self.piles]
        self.is_counting = not self.is_counting
