"""A controller that sends each view and save as its changes."""

from chickenfoot.app.kit.html import el
from chickenfoot.app.page.changes import text_changes, tree_changes
from chickenfoot.app.page.controller import Controller, Event, Reply
from chickenfoot.app.storage.store import Write


class Wire:
    def __init__(self) -> None:
        self.controller = Controller()
        self._sent = el("div")
        self._texts: dict[str, str] = {}

    def handle(self, event: Event) -> Reply:
        reply = self.controller.handle(event)
        if view := reply.get("view"):
            self._sent, view["root"] = view["root"], tree_changes(view["root"], self._sent)
        reply["writes"] = [*map(self._write_changes, reply["writes"])]
        return reply

    def _write_changes(self, write: Write) -> dict[str, object]:
        old, replaces = self._texts.get(write["key"], ""), write["replaces"]
        self._texts[write["key"]] = write["text"]
        return {
            **write,
            "text": text_changes(write["text"], old),
            "replaces": None if replaces is None else text_changes(replaces, old),
        }
