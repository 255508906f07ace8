"""One cell while it is being filled in: on the keypad, or by tapping the tiles that are left."""

from chickenfoot.app.model import sums
from chickenfoot.app.model.pad import START, Pad
from chickenfoot.app.model.sums import AWAY, BLANK, points
from chickenfoot.engine import Tile, full_set
from chickenfoot.language import tr

KEYS = (*"123456789", "delete", "0", "+")


class Entry:
    def __init__(self, pad: Pad, row: int, column: int, *, is_scoring: bool = False) -> None:
        self.pad, self.row, self.column = pad, row, column
        cell = pad.cell(row, column)
        self.before = "" if points(cell) is None else cell
        # Points that are scored during play come one after another. A correction replaces them.
        self.adds = is_scoring and pad.rules.scores_in_play and bool(self.before)
        self.text = "+" * self.adds
        self.refusal = ""
        # Those that are switched on, to go on top of the rest. A new entry is a winner's.
        is_a_win = not (self.before or pad.rules.scores_in_play)
        self.bonuses = {
            name for name in self.on_offer if is_a_win and name in pad.rules.sure_bonuses
        }
        self.news = ""  # Of the entry that led to this one.
        self.is_counting = False
        self.suit, self.pile = pad.rules.top, 0
        self.piles: list[list[Tile]] = [[] for _ in range(pad.rules.pile_count)]
        self._totted: dict[str, list[Tile]] = {}  # Tiles that have become the end of these texts.

    @property
    def name(self) -> str:
        return self.pad.words.side_names[self.column]

    @property
    def may_sit_out(self) -> bool:
        """Somebody who has just come may have come after the deal."""
        before, now = (self.pad.rows[row][self.column] for row in (self.row - 1, self.row))
        return (before, now) == (AWAY, BLANK) and self.pad.rules.all_hands_score

    @property
    def on_offer(self) -> dict[str, int]:
        return {} if self.row == START else self.pad.rules.bonuses_on_offer(self.row - 1)

    @property
    def tiles(self) -> list[Tile]:
        """Those whose points are in what has been entered."""
        kept = [tiles for text, tiles in self._totted.items() if self.text.startswith(text)]
        return [tile for pile in (*kept, *self.piles) for tile in pile]

    @property
    def taken(self) -> dict[Tile, str]:
        """The tiles that have been counted in this round, and for whom. A set has one of each."""
        is_adding, names = sums.plain(self.text).startswith("+"), self.pad.words.side_names
        marks = (mark for mark in self.pad.marks if mark.row == self.row)
        taken = {
            t: names[n] for _, n, tiles in marks if is_adding or n != self.column for t in tiles
        }
        return taken | {t: self.name for t in self.tiles if not any(t in p for p in self.piles)}

    @property
    def typed(self) -> str:
        """While tiles are tapped, they add to whatever was typed. No tiles at all are a zero."""
        head = sums.plain(self.text)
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
        text = sums.plain(self.typed)
        if extra := "".join(
            f"+{won}" for name, won in self.on_offer.items() if name in self.bonuses
        ):
            text = text.removesuffix("+") + extra
            text = text if self.before else text.removeprefix("+")
        if self.before and text in ("", "+" * self.adds):
            return self.before
        if text.startswith("+") and (self.before or self.pad.rules.scores_in_play):
            text = self.before + text if self.before else text[1:]
        cell, step = sums.tidied(text), self.pad.rules.score_step
        if sums.total(cell) % step:
            wrong = cell.removeprefix(f"{self.before}+")
            raise ValueError(
                tr(
                    "Every score in this game is a multiple of {step}, and {sum} is not.",
                    step=step,
                    sum=wrong,
                )
            )
        if self.pad.rules.counts_wins and self.row != START and sums.total(cell) > 1:
            raise ValueError(tr("A round’s winner scores 1, and the others 0."))
        return cell

    def is_untouched_in(self, later: Pad) -> bool:
        """Whether another tab has gone on from this sheet, and left this cell and round alone."""
        own, row, column = self.pad, self.row, self.column
        is_onward = (later.id, later.round) == (own.id, own.round) and later.revision > own.revision
        return is_onward and later.rows[row][column] == own.rows[row][column]

    def press(self, key: str) -> None:
        if key in KEYS:
            self.text = self.text[:-1] if key == "delete" else self.text + key

    def toggle(self, bonus: str) -> None:
        self.bonuses ^= {bonus}

    def tap(self, text: str) -> None:
        """Puts a tile in the pile, or takes it out again."""
        tile = next((one for one in full_set(self.pad.rules.top) if str(one) == text), None)
        holder = next((pile for pile in self.piles if tile in pile), None)
        if tile and holder:
            holder.remove(tile)
        elif tile and tile in self.taken:
            self.refusal = tr(
                "The {tile} has been counted already, for {names}.",
                tile=tile,
                names=self.taken[tile],
            )
        elif tile:
            self.piles[self.pile].append(tile)

    def choose(self, change: str) -> None:
        name, _, text = change.partition("=")
        if name == "suit":
            self.suit = min(int(text), self.pad.rules.top)
        else:
            self.pile = min(int(text), len(self.piles) - 1)

    def switch(self) -> None:
        if self.is_counting and any(self.piles):
            self._totted[self.typed] = [tile for pile in self.piles for tile in pile]
            self.text, self.piles = self.typed, [[] for _ in self.piles]
        self.is_counting = not self.is_counting
