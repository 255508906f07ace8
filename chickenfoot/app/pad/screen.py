"""The score pad as the page meets it: its view and its controls."""

from chickenfoot.app.kit import html
from chickenfoot.app.kit.actions import Action, action, find
from chickenfoot.app.kit.html import Node, button, el
from chickenfoot.app.pad import entering, roster, telling, view
from chickenfoot.app.pad.keeper import Keeper
from chickenfoot.app.session import saving, sending
from chickenfoot.app.session.state import Page
from chickenfoot.language import Phrase, tr


class PadScreen(Keeper):
    def find(self, name: str) -> Action | None:
        return find(name, self, entering, roster)

    def view(self) -> Page:
        state, advice = self.state, None
        if state.erases_idle_sites:
            backup = button(tr("Take a backup"), "export")
            advice = el("div.card.on-screen", el("p.small", saving.erasure(state)), backup)
        rules = button(tr("Rules"), "rules")
        root = html.screen(
            "pad",
            tr("Score pad"),
            "home",
            view.sheet(self.pad, state.can_share),
            advice,
            tool=rules,
        )
        return Page(root, "sheet-title" if self.pad.is_over else "round-title")

    @action("share")
    def _share(self) -> None:
        def body() -> list[Node]:
            told = sending.Message([telling.as_text(self.pad)])
            return [
                sending.buttons(self.state, told, tr("Copy the sheet")),
                sending.preview(self.state, told),
            ]

        self.state.open_dialog("share", Phrase("Share"), body)

    @action("copy")
    def _copy(self) -> None:
        self.state.effects.ask("copy", telling.as_text(self.pad))
