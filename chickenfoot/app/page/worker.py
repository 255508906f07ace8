"""The one function that the page's worker calls."""

import gc
import json

from chickenfoot.app.kit.html import el
from chickenfoot.app.page.changes import text_changes, tree_changes
from chickenfoot.app.page.controller import Controller
from chickenfoot.app.storage.store import Write


class Wire:
    """A controller that speaks JSON, and sends each view and save as its changes."""

    def __init__(self) -> None:
        self._controller = Controller()
        self._sent = el("div")
        self._texts: dict[str, str] = {}

    def handle(self, text: str) -> str:
        reply = self._controller.handle(json.loads(text))
        if view := reply.get("view"):
            self._sent, view["root"] = view["root"], tree_changes(view["root"], self._sent)
        reply["writes"] = [*map(self._write_changes, reply["writes"])]
        return json.dumps(reply, separators=(",", ":"), check_circular=False)

    def _write_changes(self, write: Write) -> dict[str, object]:
        old, replaces = self._texts.get(write["key"], ""), write["replaces"]
        self._texts[write["key"]] = write["text"]
        return {
            **write,
            "text": text_changes(write["text"], old),
            "replaces": None if replaces is None else text_changes(replaces, old),
        }


handle = Wire().handle
gc.freeze()  # All that is loaded by now stays, so the collector need never look at it again.
