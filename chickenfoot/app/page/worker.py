"""The one function that the page's worker calls."""

import gc
import json

from chickenfoot.app.kit.html import el
from chickenfoot.app.page.abridging import abridge, abridge_text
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
            self._sent, view["root"] = view["root"], abridge(view["root"], self._sent)
        reply["writes"] = [*map(self._abridge_write, reply["writes"])]
        return json.dumps(reply, separators=(",", ":"), check_circular=False)

    def _abridge_write(self, write: Write) -> dict[str, object]:
        old, replaces = self._texts.get(write["key"], ""), write["replaces"]
        self._texts[write["key"]] = write["text"]
        return {
            **write,
            "text": abridge_text(write["text"], old),
            "replaces": None if replaces is None else abridge_text(replaces, old),
        }


handle = Wire().handle
gc.freeze()  # All that is loaded by now stays, so the collector need never look at it again.
