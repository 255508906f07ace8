"""Putting points on the sheet."""

from collections.abc import Callable
from functools import partial

from chickenfoot.app.kit.actions import Trait, action
from chickenfoot.app.model.sums import AWAY, BLANK, points
from chickenfoot.app.pad import keypad, telling
from chickenfoot.app.pad.entry import Entry
from chickenfoot.app.pad.keeper import ENTRY_DIALOG, Keeper
from chickenfoot.language import tr, tr_n
from chickenfoot.phrases import POINTS


@action("cell")
def open_cell(keeper: Keeper, place: str, *, is_scoring: bool = False) -> None:
    rows = keeper.pad.rows
    cells = {f"{r}:{c}": (r, c) for r in range(len(rows)) for c in range(len(rows[r]))}
    if place not in cells:
        return
    entry, last = Entry(keeper.pad, *cells[place], is_scoring=is_scoring), keeper.last_entry
    is_taken_up = last and (last.pad, last.row, last.column) == (keeper.pad, *cells[place])
    if last and is_taken_up and not last.before:
        entry = last
        entry.refusal = entry.news = ""  # The language may have changed since.
    _open(keeper, entry)
    _fill(keeper)


@action("score")
def add_to_cell(keeper: Keeper, place: str) -> None:
    open_cell(keeper, place, is_scoring=True)


@action("won", Trait.WEIGHTY)
def win_round(keeper: Keeper, place: str) -> None:
    """Where a round is worth 1, there is nothing to type."""
    pad = keeper.pad
    columns = {f"{pad.round}:{column}": column for column in pad.staying}
    if place in columns and pad.rules.counts_wins and not pad.is_over:
        names, side = pad.words.side_names[columns[place]], pad.sides[columns[place]]
        won = tr_n("{names} won the round.", "{names} won the round.", len(side), names=names)
        keeper.keep(pad.entered(pad.round, columns[place], "1"), won)


@action("pad-bonus")
def toggle_bonus(keeper: Keeper, name: str) -> None:
    _edit(keeper, lambda entry: entry.toggle(name))


@action("next-cell")
def open_next(keeper: Keeper) -> None:
    if BLANK in (last := keeper.pad.rows[-1]):
        open_cell(keeper, f"{keeper.pad.round}:{last.index(BLANK)}")


@action("typed")
def typed(keeper: Keeper, text: str) -> None:
    if entry := keeper.entry:
        entry.text, entry.refusal = text, ""


@action("pad-key")
def press(keeper: Keeper, key: str) -> None:
    _edit(keeper, lambda entry: entry.press(key))


@action("pad-tile")
def tap(keeper: Keeper, tile: str) -> None:
    _edit(keeper, lambda entry: entry.tap(tile))


@action("pick-from")
def choose(keeper: Keeper, change: str) -> None:
    _edit(keeper, lambda entry: entry.choose(change))


@action("entry-way")
def switch(keeper: Keeper) -> None:
    _edit(keeper, Entry.switch)
    keeper.state.effects.ask("focus", f"#{keypad.BOX}")


@action("enter-typed")
def enter_typed(keeper: Keeper, text: str) -> None:
    """The page has emptied the box, and the next player's points may be in it already."""
    typed(keeper, text)
    if not _enter(keeper):
        _fill(keeper)


@action("enter", Trait.WEIGHTY)
def save(keeper: Keeper) -> None:
    _enter(keeper)
    _fill(keeper)


@action("sit-out", Trait.WEIGHTY)
def sit_out(keeper: Keeper) -> None:
    if (entry := keeper.entry) and entry.may_sit_out:
        _put(keeper, entry, AWAY, tr("{name} sat this round out.", name=entry.name))
        _fill(keeper)


@action("erase")
def erase(keeper: Keeper) -> None:
    if (entry := keeper.entry) and entry.row == (pad := keeper.pad).round:
        empty = AWAY if entry.column in pad.gone else BLANK
        keeper.keep(pad.entered(entry.row, entry.column, empty), tr("Erased."))
        keeper.state.close_dialog()


@action("close-round", Trait.WEIGHTY)
def close_round(keeper: Keeper) -> None:
    if not (keeper.pad.rules.all_hands_score or keeper.pad.is_over):
        keeper.state.close_dialog()  # A queued tap can come after an entry has opened.
        keeper.keep(keeper.pad.closed())


@action("remove-round", Trait.WEIGHTY)
def remove_round(keeper: Keeper, row: str) -> None:
    if str(keeper.pad.spare_round) == row:
        keeper.state.close_dialog()
        keeper.keep(keeper.pad.without_round(int(row)), tr("Round {number} removed.", number=row))
        keeper.state.effects.ask("focus", "always")


def _open(keeper: Keeper, entry: Entry) -> None:
    keeper.last_entry = entry
    title = f"{entry.name}, {telling.row_title(entry.row)}"
    keeper.state.open_dialog(ENTRY_DIALOG, title, partial(keypad.body, entry))


def _edit(keeper: Keeper, change: Callable[[Entry], None]) -> None:
    if entry := keeper.entry:
        entry.refusal = ""
        change(entry)
        _fill(keeper)


def _fill(keeper: Keeper) -> None:
    if entry := keeper.entry:
        keeper.state.effects.ask("fill", {"id": keypad.BOX, "text": entry.text})


def _enter(keeper: Keeper) -> bool:
    """Returns whether the entry was taken."""
    if not (entry := keeper.entry):
        return False
    try:
        cell = entry.cell()
    except ValueError as error:
        entry.refusal = str(error)
        return False
    scored = POINTS(points(cell) or 0)
    _put(keeper, entry, cell, f"{entry.name}: {scored}.")
    return True


def _put(keeper: Keeper, entry: Entry, cell: str, news: str) -> None:
    """Hands are counted one player after another."""
    keeper.keep(keeper.pad.entered(entry.row, entry.column, cell, entry.tiles), news)
    pad, state = keeper.pad, keeper.state
    state.notice = telling.caution(pad, entry.row) if cell != entry.before else ""
    blanks = [column for column, one in enumerate(pad.rows[-1]) if one == BLANK]
    goes_on = pad.rules.all_hands_score and blanks and not pad.is_over
    if entry.before or entry.row != pad.round or not goes_on:
        state.close_dialog()
        return
    onward = Entry(pad, entry.row, next((n for n in blanks if n > entry.column), blanks[0]))
    onward.is_counting = entry.is_counting
    onward.news = " ".join([news, tr("Now {name}.", name=onward.name)])
    _open(keeper, onward)
    state.effects.ask("focus", f"#{keypad.BOX}")
