"""The score pad as the page meets it. Every change is saved at once."""

from collections.abc import Callable
from functools import partial
from typing import Any

from chickenfoot.app.forms.people import NEW_NAME
from chickenfoot.app.kit import html
from chickenfoot.app.kit.errors import RefusedError
from chickenfoot.app.kit.html import Node, button, el
from chickenfoot.app.kit.names import clean_name
from chickenfoot.app.model.pad import BLANK, START, Pad, points
from chickenfoot.app.pad import telling, view
from chickenfoot.app.pad.entry import BOX, Entry
from chickenfoot.app.session import keeping
from chickenfoot.app.session.state import Dialog, Question, Screen, State
from chickenfoot.app.storage.parts import PAD
from chickenfoot.games.words import Words
from chickenfoot.phrases import counted


def _editing(change: Callable[[Entry, str], None]) -> Callable[["PadScreen", str], None]:
    """The action for a control of the open entry."""

    def act(screen: "PadScreen", value: str) -> None:
        if entry := screen._entry:
            entry.refusal = ""
            change(entry, value)
            screen._fill(entry)

    return act


class PadScreen(Screen):
    keeps_awake = True

    def __init__(self, state: State) -> None:
        super().__init__(state)
        assert state.profile.pad
        self.pad = state.profile.pad
        self._last_entry: Entry | None = None  # It outlasts its dialog, in case that was a slip.

    def view(self) -> Node:
        state, advice = self.state, None
        if state.erases_idle_sites:
            backup = button("Take a backup", "export")
            advice = el("div.card.on-screen", el("p.small", keeping.erasure(state)), backup)
        rules = button("Rules", "rules")
        return html.screen("pad", "Score pad", "home", view.sheet(self.pad), advice, tool=rules)

    def focus(self) -> str:
        return "sheet-title" if self.pad.is_over else "round-title"

    def game(self) -> str:
        return self.pad.rules.game

    def words(self) -> Words[Any]:
        return self.pad.ranking().words

    def controls(self) -> object:
        return self.pad.revision

    def resume(self) -> None:
        self.catch_up()

    def catch_up(self) -> None:
        state, stored = self.state, self.state.profile.pad
        if stored is self.pad:
            return
        if stored:
            entry, self.pad = self._entry, stored
            if entry and entry.is_untouched_in(stored):
                entry.pad = stored
                return
            self._last_entry = None
            state.close_dialog()
        else:
            state.go_home()
        state.notice = "The score pad was changed in another tab, and this one has caught up."

    @property
    def _entry(self) -> Entry | None:
        dialog = self.state.dialog
        return self._last_entry if isinstance(dialog, Dialog) and dialog.name == "entry" else None

    def _keep(self, pad: Pad, news: str = "") -> None:
        state, before = self.state, self.pad
        state.profile.keep_pad(pad)
        self.pad = state.profile.pad or pad
        state.effects.say(news)
        if (pad.round, pad.is_over) == (before.round, before.is_over):
            return
        state.effects.say(f"{', '.join(telling.standings(pad))}.")
        state.effects.say(telling.position(pad))
        if pad.is_over:
            state.close_dialog()
            state.effects.ask("focus", "#sheet-title")
            if state.settings.is_on("sound"):
                state.effects.ask("sound", "out")
        if state.settings.first_time("persist"):
            state.effects.ask("persist", "quietly")

    # Entering points.

    def _open(self, row: int, column: int, news: str = "") -> None:
        pad, last = self.pad, self._last_entry
        is_taken_up = last and (last.pad, last.row, last.column) == (pad, row, column)
        entry = last if last and is_taken_up and not last.before else Entry(pad, row, column)
        self._last_entry, entry.is_counting = entry, self._prefers_tiles(row)
        title = f"{pad.words.side_names[column]}, {telling.row_title(row)}"
        self.state.open_dialog("entry", title, entry.view)
        entry.news = news and f"{news} Now {pad.words.side_names[column]}."
        if entry.text:
            self._fill(entry)

    def _prefers_tiles(self, row: int) -> bool:
        """From one player to the next, the way of entering stays as it was."""
        return row != START and bool(self._entry and self._entry.is_counting)

    def _fill(self, entry: Entry) -> None:
        self.state.effects.ask("fill", {"id": BOX, "text": entry.text})

    def _open_cell(self, place: str) -> None:
        rows = self.pad.rows
        cells = {f"{r}:{c}": (r, c) for r in range(len(rows)) for c in range(len(rows[r]))}
        if place in cells:
            self._open(*cells[place])

    def _open_next(self, _: str) -> None:
        if BLANK in self.pad.rows[-1]:
            self._open(self.pad.round, self.pad.rows[-1].index(BLANK))

    def _typed(self, text: str) -> None:
        if entry := self._entry:
            entry.text, entry.refusal = text, ""

    def _enter_typed(self, text: str) -> None:
        """The page has emptied the box, and the next player's points may be in it already."""
        self._typed(text)
        self._enter()

    def _save(self, _: str) -> None:
        self._enter()
        if entry := self._entry:
            self._fill(entry)

    def _switch(self, _: str) -> None:
        _editing(Entry.switch)(self, "")
        self.state.effects.ask("focus", f"#{BOX}")

    def _enter(self) -> None:
        if not (entry := self._entry):
            return
        try:
            cell = entry.cell()
        except ValueError as error:
            entry.refusal = str(error)
            self._fill(entry)
            return
        pad, name = self.pad, self.pad.words.side_names[entry.column]
        news = f"{name}: {counted(points(cell) or 0, 'point')}."
        self._keep(pad.entered(entry.row, entry.column, cell), news)
        self.state.notice = telling.caution(self.pad, entry.row) if cell != entry.before else ""
        blanks = [column for column, one in enumerate(self.pad.rows[-1]) if one == BLANK]
        is_in_turn = not entry.before and entry.row == self.pad.round and not pad.rules.goal
        if is_in_turn and blanks and not self.pad.is_over:
            self._open(entry.row, next((n for n in blanks if n > entry.column), blanks[0]), news)
            self.state.effects.ask("focus", f"#{BOX}")
        else:
            self.state.close_dialog()

    def _erase(self, _: str) -> None:
        if (entry := self._entry) and entry.row == self.pad.round:
            self._keep(self.pad.entered(entry.row, entry.column, BLANK), "Erased.")
            self.state.close_dialog()

    def _close_round(self, _: str) -> None:
        if self.pad.rules.goal and not self.pad.is_over:
            self._keep(self.pad.closed())

    # Who plays, and for how long.

    def _open_players(self, _: str) -> None:
        def body() -> list[Node]:
            names = [player.name for player in self.pad.players]
            return view.players(self.pad, self.state.profile.family.absent_from(names))

        self.state.open_dialog("players", "Players", body)

    def _join(self, change: str) -> None:
        pad, profile = self.pad, self.state.profile
        if pad.is_over or not (name := clean_name(change.partition("=")[2])):
            return
        seat = profile.family.newcomer(name, [player.bird for player in pad.players])
        try:
            joined = pad.joined(seat)
        except RefusedError:
            self.state.effects.ask("fill", {"id": NEW_NAME, "text": name})
            raise
        self._keep(joined)
        profile.keep_family(profile.family.remembering(seat))
        self.state.notice = f"{name} joins with {counted(joined.totals[-1], 'point')}."

    def _rename(self, change: str) -> None:
        number, _, name = change.partition("=")
        if int(number) < len(self.pad.players):
            self._keep(self.pad.renamed(int(number), clean_name(name)))

    def _leave(self, number: str) -> None:
        if int(number) in self.pad.staying:
            self._keep(self.pad.left(int(number)))
            self.state.notice = f"{self.pad.words.names[int(number)]} has left."

    def _rejoin(self, number: str) -> None:
        if (column := int(number)) in self.pad.gone:
            self._keep(self.pad.back(column))
            total = counted(self.pad.totals[column], "point")
            self.state.notice = f"{self.pad.words.names[column]} is back, with {total}."

    def _end(self, _: str) -> None:
        details = ["The totals so far decide the places. You can still carry on afterwards."]
        details += [
            f"Round {self.pad.round} is unfinished, and will not count."
        ] * self.pad.is_midway
        end = partial(self._keep, self.pad._replace(is_ended=True))
        self.state.ask(Question("End the game here?", details, "End the game", end, parts=(PAD,)))

    def _carry_on(self, _: str) -> None:
        self._keep(self.pad._replace(is_ended=False))
        self.state.effects.ask("focus", "always")

    def _share(self, _: str) -> None:
        def body() -> list[Node]:
            copy = button("Copy the sheet", "copy", kind="primary")
            return [copy, el("p.shared", telling.as_text(self.pad), id="shared-sheet")]

        self.state.open_dialog("share", "Share", body)

    actions = {
        "cell": _open_cell,
        "next-cell": _open_next,
        "typed": _typed,
        "pad-key": _editing(Entry.press),
        "entry-way": _switch,
        "pad-tile": _editing(Entry.tap),
        "pick-from": _editing(Entry.choose),
        "enter": _save,
        "enter-typed": _enter_typed,
        "erase": _erase,
        "close-round": _close_round,
        "pad-players": _open_players,
        "add-person": _join,
        "call-back": lambda screen, name: screen._join(f"={name}"),
        "to-name": lambda screen, _: screen.state.effects.ask("focus", f"#{NEW_NAME}"),
        "rename": _rename,
        "leave": _leave,
        "rejoin": _rejoin,
        "end-game": _end,
        "carry-on": _carry_on,
        "share": _share,
        "copy": lambda screen, _: screen.state.effects.ask("copy", telling.as_text(screen.pad)),
    }
