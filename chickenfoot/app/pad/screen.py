"""The score pad as the page meets it: its view and its controls."""

from collections.abc import Callable, Mapping
from typing import Any, ClassVar

from chickenfoot.app.forms.people import to_the_box
from chickenfoot.app.kit import html
from chickenfoot.app.kit.html import Node, button, el
from chickenfoot.app.pad import entering, roster, telling, view
from chickenfoot.app.pad.entry import Entry
from chickenfoot.app.pad.keeper import Keeper
from chickenfoot.app.session import keeping


def _share(keeper: Keeper, _: str) -> None:
    def body() -> list[Node]:
        copy = button("Copy the sheet", "copy", kind="primary")
        return [copy, el("p.shared", telling.as_text(keeper.pad), id="shared-sheet")]

    keeper.state.open_dialog("share", "Share", body)


class PadScreen(Keeper):
    actions: ClassVar[Mapping[str, Callable[[Any, str], None]]] = {
        "cell": entering.open_cell,
        "next-cell": entering.open_next,
        "typed": entering.typed,
        "pad-key": entering.editing(Entry.press),
        "pad-tile": entering.editing(Entry.tap),
        "pick-from": entering.editing(Entry.choose),
        "entry-way": entering.switch,
        "enter": entering.save,
        "enter-typed": entering.enter_typed,
        "erase": entering.erase,
        "close-round": entering.close_round,
        "pad-players": roster.open_dialog,
        "add-person": lambda keeper, change: roster.join(keeper, change.partition("=")[2]),
        "call-back": roster.join,
        "to-name": to_the_box,
        "rename": roster.rename,
        "leave": roster.leave,
        "rejoin": roster.rejoin,
        "end-game": roster.end,
        "carry-on": roster.carry_on,
        "share": _share,
        "copy": lambda keeper, _: keeper.state.effects.ask("copy", telling.as_text(keeper.pad)),
    }

    def view(self) -> Node:
        state, advice = self.state, None
        if state.erases_idle_sites:
            backup = button("Take a backup", "export")
            advice = el("div.card.on-screen", el("p.small", keeping.erasure(state)), backup)
        rules = button("Rules", "rules")
        return html.screen("pad", "Score pad", "home", view.sheet(self.pad), advice, tool=rules)

    def focus(self) -> str:
        return "sheet-title" if self.pad.is_over else "round-title"
