"""Answers the likely taps while the person thinks, so that the page need not ask when one comes.

Each is handled as any event is, and then everything is put back. If the page uses a prepared
reply, it says so with its next event, and what that tap changed is then put in place.
`web/js/prepared.js` is the other end.
"""

import json

from chickenfoot.app.kit.snapshot import Snapshot
from chickenfoot.app.page.controller import Event, Likely, Reply
from chickenfoot.app.page.wire import Wire


class Preparer:
    def __init__(self) -> None:
        self.wire = Wire()
        self._waiting: list[Likely] | None = None  # None until they are known for this view.
        self._before: Snapshot | None = None
        self._afters: list[Snapshot] = []

    def handle(self, text: str) -> str:
        event: Event = json.loads(text)
        if "taken" in event:
            self._take(event["taken"])
        is_idle = event["type"] == "work"
        if is_idle and self._waiting is None:
            self._waiting, self._before, self._afters = self.wire.controller.likely(), None, []
        if is_idle and self._waiting:
            return self._prepare(self._waiting.pop(0), event["today"])
        reply = self.wire.handle(event)
        if not is_idle or "view" in reply:
            self._waiting = None
        return _written(reply | {"hasWork": reply["hasWork"] or self._waiting is None})

    def _prepare(self, likely: Likely, today: str) -> str:
        before = self._before = self._before or Snapshot.of(self.wire)
        event = likely.event | {"today": today}
        prepared = {"number": len(self._afters), "event": event, "least": likely.least}
        reply = self.wire.handle(event) | {"hasWork": True}
        # First, since the reply has lists of the state's own, which are about to be put back.
        text = _written({"prepared": prepared | {"reply": reply}})
        self._afters.append(before.changes())
        before.restore()
        return text

    def _take(self, number: int) -> None:
        """The page has thrown away its answer to any work that was under way at the tap."""
        assert self._before
        self._before.restore()
        self._afters[number].restore()
        self._waiting = None


def _written(reply: Reply) -> str:
    return json.dumps(reply, separators=(",", ":"), check_circular=False)
