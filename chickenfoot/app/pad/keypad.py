"""The dialog for an entry: a box over a keypad, or tiles to tap."""

from collections.abc import Container

from chickenfoot.app.kit import tiles
from chickenfoot.app.kit.html import Node, button, el, radios, spoken
from chickenfoot.app.model.pad import START
from chickenfoot.app.model.sums import plain, points
from chickenfoot.app.pad.entry import KEYS, Entry
from chickenfoot.engine import Tile
from chickenfoot.language import tr, tr_in, tr_n, worded_cache
from chickenfoot.phrases import TILES, number

BOX = "points"


def body(entry: Entry) -> list[Node]:
    is_counting, total = entry.is_counting, entry.total
    other = button(
        tr("Keypad") if is_counting else tr("Tap the tiles"), "entry-way", id="entry-way"
    )
    may_erase = entry.before and entry.row == entry.pad.round and not is_counting
    save = tr("Save {total}", total=total) if is_counting and total is not None else tr("Save")
    actions = el(
        "div.actions",
        None if entry.row == START or entry.pad.rules.counts_wins else other,
        button(tr_in("a score", "Erase"), "erase", id="erase") if may_erase else None,
        button(tr("Sat out"), "sit-out", id="sit-out") if entry.may_sit_out else None,
        button(save, "enter", kind="primary", id="enter"),
    )
    foot = _bonuses(entry), actions
    if is_counting:
        return [el("div.entry.counting", _tiles(entry), _note(entry, _count(entry)), *foot)]
    return [el("div.entry", _box(entry), _note(entry, _working(entry)), _keypad(), *foot)]


@worded_cache(1)
def _keypad() -> Node:
    # For translators: a key of the keypad, with room for about seven letters.
    words, plus = {"delete": tr_in("key", "Delete")}, tr("plus")
    keys = [
        button(
            words.get(key, key),
            "pad-key",
            key,
            "word" * (key in words),
            aria_label=key == "+" and plus,
        )
        for key in KEYS
    ]
    return el("div.keypad", keys, id="keypad")


def _bonuses(entry: Entry) -> Node | None:
    switches = [
        button(
            f"{entry.pad.words.name_bonus(name)} +{won}",
            "pad-bonus",
            name,
            aria_pressed=str(name in entry.bonuses).lower(),
        )
        for name, won in entry.on_offer.items()
    ]
    return el("div.bonuses", switches, role="group", aria_label=tr("Bonuses")) if switches else None


def _note(entry: Entry, text: str) -> Node:
    """The page's announcer cannot be heard from behind a dialog, so this speaks for itself."""
    if entry.refusal:
        return el("p.entry-note.problem", entry.refusal, id="refusal", role="alert")
    text = text if entry.text or entry.bonuses or any(entry.piles) else entry.news or text
    return el("p.entry-note", text, id="entry-note", role="status")


def _box(entry: Entry) -> Node:
    box = el(
        "input",
        type="text",
        id=BOX,
        inputmode="none",  # The keypad stands in for the device's keyboard.
        autocomplete="off",
        autofocus=True,
        dir="ltr",
        placeholder=points(entry.before),
        data_live="typed",
        data_clears=True,
        aria_invalid=bool(entry.refusal) and "true",
        aria_describedby="refusal" if entry.refusal else "entry-note",
    )
    what = tr("Points to start with") if entry.row == START else entry.pad.words.scored_for
    return el("form", el("label.field", el("span", what), box), data_submit="enter-typed")


def _working(entry: Entry) -> str:
    if entry.before and plain(entry.text) in ("", "+") and not entry.bonuses:
        how = tr("Type what to add.") if entry.text else tr("Type over it, or start with + to add.")
        return f"{_so_far(entry)} {how}"
    if entry.total is None:
        return tr("A number, or a sum such as 12+7+50.")
    return tr_n("That makes {count} point.", "That makes {count} points.", entry.total)


def _so_far(entry: Entry) -> str:
    # For translators: what a cell of the sheet holds already.
    return tr("It has {points}.", points=points(entry.before))


def _count(entry: Entry) -> str:
    held, total = sum(map(len, entry.piles)), entry.total
    if entry.before and not (held or entry.bonuses):
        return _so_far(entry)
    count = TILES(held)
    if total in (None, entry.worth):
        worth = tr_n("{count} point.", "{count} points.", entry.worth)
    else:
        worth = tr_n(
            "{count} point, {total} in all.",
            "{count} points, {total} in all.",
            entry.worth,
            total=total,
        )
    return f"{count}: {worth}"


def _tiles(entry: Entry) -> list[Node]:
    numbers, names, suit = range(entry.pad.rules.top + 1), entry.pad.words.piles, entry.suit
    piles = {str(n): name for n, name in enumerate(names)}
    suits = {str(n): [tiles.end_mark(n), spoken("" if n else f" {number(0)}")] for n in numbers}
    pick = radios(tr("Pick a number, then a tile with it"), "pick-from", "suit", suits, str(suit))
    taken = entry.taken
    offered = [_offered(entry, Tile(*sorted((suit, other))), taken) for other in numbers]
    picked = [
        _tile("button.tile", tile, tile.high, tr("Take out {tile}", tile=tile))
        for tile in reversed(entry.piles[entry.pile])
    ]
    # For translators: the tiles that have one number, as in "The 9s".
    whose, shown = names[entry.pile], tr("The {numbers}", numbers=number(suit, 2))
    return [
        *[radios(tr("Whose tiles"), "pick-from", "pile", piles, str(entry.pile))]
        * (len(names) > 1),
        el("div.suits", pick),
        el("div.offered", offered, role="group", aria_label=shown),
        el("div.picked", picked or el("span.quiet", whose), role="group", aria_label=whose),
    ]


def _offered(entry: Entry, tile: Tile, taken: Container[Tile]) -> Node:
    pressed = "true" if any(tile in pile for pile in entry.piles) else "false"
    state = {"aria_pressed": pressed, "aria_disabled": tile in taken and "true"}
    return _tile("button.tile.upright", tile, entry.suit, str(tile), **state)


def _tile(kind: str, tile: Tile, near: int, name: str, **more: object) -> Node:
    halves = [tiles.half(near), tiles.half(tile.other(near))]
    return el(
        kind, spoken(name), halves, type="button", data_action="pad-tile", data_value=tile, **more
    )
