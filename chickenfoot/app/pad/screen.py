"""The score pad as the page meets it: its view and its controls."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, ClassVar

from chickenfoot.app.kit import html
from chickenfoot.app.kit.html import Node, button, el
from chickenfoot.app.pad import entering, roster, telling, view
from chickenfoot.app.pad.entry import Entry
from chickenfoot.app.pad.keeper import Keeper
from chickenfoot.app.session import keeping


def _share(keeper: Keeper, _: str) -> None:
    def body() -> list[Node]:
        text = telling.as_text(keeper.pad)
        copy = button("Copy the sheet", "copy", kind="primary", data_copy=text)
        return [copy, el("p.shared", text, id="shared-sheet")]

    keeper.state.open_dialog("share", "Share", body)


class PadScreen(Keeper):
    actions: ClassVar[Mapping[str, Callable[[Any, str], None]]] = {
        "cell": entering.open_cell,
        "score": partial(entering.open_cell, is_scoring=True),
        "next-cell": entering.open_next,
        "typed": entering.typed,
        "pad-key": entering.editing(Entry.press),
        "pad-tile": entering.editing(Entry.tap),
        "pick-from": entering.editing(Entry.choose),
        "entry-way": entering.switch,
        "enter": entering.save,
        "enter-typed": entering.enter_typed,
        "erase": entering.erase,
        "sit-out": entering.sit_out,
        "remove-round": entering.remove_round,
        "close-round": entering.close_round,
        "pad-players": roster.open_dialog,
        "join": roster.join,
        "call-back": roster.join,
        "move-up": roster.move_up,
        "remove-person": roster.remove,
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
