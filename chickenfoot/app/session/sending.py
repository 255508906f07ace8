"""Passing text on, by the device's share sheet or the clipboard."""

from typing import NamedTuple

from chickenfoot.app.kit.html import Node, button, el
from chickenfoot.app.session.state import State
from chickenfoot.language import tr


class Message(NamedTuple):
    """Lines of text, and then perhaps a link with the words that lead up to it."""

    lines: list[str]
    lead: str = ""
    link: str = ""

    @property
    def whole(self) -> str:
        return "\n".join([*self.lines, *[f"{self.lead}: {self.link}"] * bool(self.link)])


def buttons(state: State, message: Message, copy: str, value: str = "") -> Node:
    """Safari shares and copies only within the tap, so each button holds its text beforehand."""
    send = el("button.button.primary", tr("Share…"), type="button", data_share=message.whole)
    kind = "" if state.can_share else "primary"
    copying = button(copy, "copy", value, kind, id="copy", data_copy=message.whole)
    return el("div.actions", send if state.can_share else None, copying)


def preview(state: State, message: Message) -> Node:
    """An address hides behind its words. The single file has none, and shows its code."""
    if not (message.link and state.address):
        return el("p.shared", message.whole, id="shared")
    link = el("a", message.lead, href=message.link, target="_blank")
    return el("p.shared", "".join(f"{line}\n" for line in message.lines), link, id="shared")
