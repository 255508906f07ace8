"""One cell while it is being filled in: on the keypad, or by tapping the tiles that are left."""

from chickenfoot.app.kit import tiles
from chickenfoot.app.kit.html import Node, button, el, radios, spoken
from chickenfoot.app.model import sums
from chickenfoot.app.model.pad import START, Pad, points
from chickenfoot.engine import Tile, full_set
from chickenfoot.phrases import counted, number

BOX = "points"
_KEYS = (*"123456789", "delete", "0", "+")


class Entry:
    def __init__(self, pad: Pad, row: int, column: int) -> None:
        self.pad, self.row, self.column = pad, row, column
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
        return f"{head}{'+' * bool(head and not head.endswith('+'))}{self._worth}"

    @property
    def _worth(self) -> int:
        return self.pad.rules.worth(self.piles)

    @property
    def _total(self) -> int | None:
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
        if key in _KEYS:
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

    def view(self) -> list[Node]:
        pad = self.pad
        other = "Keypad" if self.is_counting else "Tap the tiles"
        may_erase = self.before and self.row == pad.round and not self.is_counting
        save = f"Save {self._total}" if self.is_counting and self._total is not None else "Save"
        actions = el(
            "div.actions",
            button(other, "entry-way", id="entry-way") if self.row != START else None,
            button("Erase", "erase", id="erase") if may_erase else None,
            button(
                save,
                "enter",
                kind="primary",
                id="enter",
            ),
        )
        parts = self._tiles() if self.is_counting else self._keypad()
        return [el("div.entry.counting" if self.is_counting else "div.entry", parts, actions)]

    def _note(self, text: str) -> Node:
        """The page's announcer cannot be heard from behind a dialog, so this speaks for itself."""
        if self.refusal:
            return el("p.entry-note.problem", self.refusal, id="refusal", role="alert")
        text = text if self.text or any(self.piles) else self.news or text
        return el("p.entry-note", text, id="entry-note", role="status")

    def _keypad(self) -> list[Node]:
        box = el(
            "input",
            type="text",
            id=BOX,
            inputmode="none",  # The keypad stands in for the device's keyboard.
            autocomplete="off",
            autofocus=True,
            dir="ltr",
            placeholder=points(self.before),
            data_live="typed",
            data_clears=True,
            aria_invalid=bool(self.refusal) and "true",
            aria_describedby="refusal" if self.refusal else "entry-note",
        )
        what = "Points to start with" if self.row == START else self.pad.words.scored_for
        form = el("form", el("label.field", el("span", what), box), data_submit="enter-typed")
        keys = [
            button(
                key.title(),
                "pad-key",
                key,
                "word" * (len(key) > 1),
                aria_label=key == "+" and "plus",
            )
            for key in _KEYS
        ]
        return [form, self._note(self._working()), el("div.keypad", keys, id="keypad")]

    def _working(self) -> str:
        if self.before and self.text.strip() in ("", "+"):
            how = "Type what to add." if self.text else "Type over it, or start with + to add."
            return f"It has {points(self.before)}. {how}"
        if self._total is None:
            return "A number, or a sum such as 12+7+50."
        return f"That makes {counted(self._total, 'point')}."

    def _count(self) -> str:
        held, total = sum(map(len, self.piles)), self._total
        if self.before and not held:
            return f"It has {points(self.before)}."
        told = f"{counted(held, 'tile')}: {counted(self._worth, 'point')}"
        return f"{told}." if total in (None, self._worth) else f"{told}, {total} in all."

    def _tiles(self) -> list[Node]:
        top, names = self.pad.rules.top, self.pad.words.piles
        suits = {str(n): [tiles.end_mark(n), spoken("" if n else " blank")] for n in range(top + 1)}
        held = [tile for pile in self.piles for tile in pile]
        offered = [
            _tile(
                "button.tile.upright",
                self.suit,
                other,
                pressed=Tile(*sorted((self.suit, other))) in held,
            )
            for other in range(top + 1)
        ]
        picked = [
            _tile("button.tile", one.high, one.low) for one in reversed(self.piles[self.pile])
        ]
        piles = {str(n): name for n, name in enumerate(names)}
        return [
            *[radios("Whose tiles", "pick-from", "pile", piles, str(self.pile))] * (len(names) > 1),
            el(
                "div.suits",
                radios(
                    "Pick a number, then a tile with it", "pick-from", "suit", suits, str(self.suit)
                ),
            ),
            el("div.offered", offered, role="group", aria_label=f"The {number(self.suit, 2)}"),
            el(
                "div.picked",
                picked or el("span.quiet", names[self.pile]),
                role="group",
                aria_label=names[self.pile],
            ),
            self._note(self._count()),
        ]


def _tile(kind: str, near: int, far: int, *, pressed: bool | None = None) -> Node:
    tile = Tile(min(near, far), max(near, far))
    return el(
        kind,
        spoken(f"Take out {tile}" if pressed is None else str(tile)),
        tiles.half(near),
        tiles.half(far),
        type="button",
        data_action="pad-tile",
        data_value=tile,
        aria_pressed=None if pressed is None else str(pressed).lower(),
    )
