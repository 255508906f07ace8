"""The one function that the page's worker calls."""

import gc
import json

from chickenfoot.app.kit.html import el
from chickenfoot.app.page.abridging import abridge
from chickenfoot.app.page.controller import Controller


class Wire:
    """A controller that speaks JSON, and sends each view as its changes from the last."""

    def __init__(self) -> None:
        self._controller = Controller()
        self._sent = el("div")

    def handle(self, text: str) -> str:
        reply = self._controller.handle(json.loads(text))
        if view := reply.get("view"):
            self._sent, view["root"] = view["root"], abridge(view["root"], self._sent)
        return json.dumps(reply, separators=(",", ":"), check_circular=False)


handle = Wire().handle
gc.freeze()  # All that is loaded by now stays, so the collector need never look at it again.
