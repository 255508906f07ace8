"""Turns each event from the page into a reply: a view, what to store, and effects."""

from typing import Any

from chickenfoot.app.home import starting
from chickenfoot.app.home.start import Start
from chickenfoot.app.kit.errors import RefusedError
from chickenfoot.app.model.room import Room
from chickenfoot.app.page import entrances, frame, keys
from chickenfoot.app.page.guard import DOUBLE_TAP_MS, POSITIONAL, Guard, Press
from chickenfoot.app.session import keeping
from chickenfoot.app.session.pars import Daily
from chickenfoot.app.session.state import State, WholeChange
from chickenfoot.app.storage.store import Write

Event = dict[str, Any]
Reply = dict[str, Any]

_REPORTS = {
    "copy": ("Copied.", "The browser would not copy it. Select the text and copy it yourself."),
    "persist": (
        "The browser will keep your games until you clear them.",
        "The browser makes no promise to keep your games. Export a backup now and then.",
    ),
}
# The player did nothing, so these get a view only if it has changed.
_UNPROMPTED = ("work", "timer", "stored", "storage", "day", "offline")


class Controller:
    def __init__(self) -> None:
        self.state = State(Start)
        self._guard = Guard()
        # Of the last reply, until the page has said what became of its writes.
        self._writes: list[Write] = []
        self._effects: dict[str, Any] = {}
        self._whole_change: WholeChange | None = None

    def handle(self, event: Event) -> Reply:
        """`web/js/types.js` describes the events and the reply."""
        state, outcome, before = self.state, event.get("outcome"), self._look()
        state.profile.today = event["today"]
        had_dialog, is_void = state.dialog, self._voids(outcome)
        self._dispatch(event)
        if state.dialog and not had_dialog:  # Or all that was said is said again when it closes.
            state.effects.forget()
        if event["type"] in _UNPROMPTED and not is_void and self._look() == before:
            reply: Reply = {}
        else:
            reply = {"view": frame.view(state), "keys": keys.claimed(state), "stamp": self._stamp()}
        if state.notice and state.notice != before[0]:
            state.effects.say(state.notice)
        state.profile.keep_settings()
        # Writing is tried again with the next change, not in a loop with its own failure.
        should_write = "view" in reply and (is_void or outcome != "failed")
        self._writes = state.profile.store.writes() if should_write else []
        self._effects = state.effects.take()
        self._whole_change, state.whole_change = state.whole_change, None
        return reply | {
            "effects": self._effects,
            "writes": self._writes,
            "mustBeStored": self._whole_change is not None,
            "timer": self._timer(),
            "hasWork": state.screen.has_work() or bool(self._par_due()),
        }

    def _dispatch(self, event: Event) -> None:
        try:
            getattr(self, f"_on_{event['type']}")(event)
        except RefusedError as refusal:
            self.state.error = str(refusal)

    def _on_start(self, event: Event) -> None:
        state = self.state
        state.address = event["address"]
        self._on_measure(event)
        keeping.load(state, event)
        self._dispatch({"type": "link", "fragment": event["fragment"]})
        if not state.depth and not state.error:
            starting.continue_game(state, state.settings.place)
        for early in event["early"]:
            self._dispatch(early)

    def _on_link(self, event: Event) -> None:
        self.state.error = ""
        if event["fragment"]:
            entrances.open_link(self.state, event["fragment"])

    def _on_back(self, event: Event) -> None:
        self.state.error = self.state.notice = ""
        for _ in range(self.state.depth - event["depth"]):
            self.state.go_back()

    def _on_day(self, _: Event) -> None:
        """The date comes with every event. This one is for a page that nobody is touching."""

    def _on_offline(self, event: Event) -> None:
        self.state.has_offline_copy = event["isReady"]

    def _on_measure(self, event: Event) -> None:
        self.state.room = Room(*event["room"])
        self.state.screen.refit()

    def _on_key(self, event: Event) -> None:
        action, value = keys.meaning(
            self.state, event["key"], event["place"], tuple(event["focused"])
        )
        self._on_action(event | {"action": action, "value": value})

    def _on_action(self, event: Event) -> None:
        from chickenfoot.app.page import routes  # With the other screens, on first use.

        state, press = self.state, self._press(event)
        state.is_double_tap = press.gap < DOUBLE_TAP_MS
        screen, dialog = state.screen, state.dialog
        place = (screen, dialog and dialog[0], screen.viewer())
        position = (self._stamp(), screen.viewer(), screen.controls(), state.question)
        is_at_the_table = bool(screen.playing()) and not dialog
        is_held = self._guard.holds_back(press, place, position, is_at_the_table=is_at_the_table)
        if is_held or (press.action in POSITIONAL and event["stamp"] != self._stamp()):
            screen.rush(press.action, is_insistent=self._guard.is_insistent)
        else:
            state.error = state.notice = ""
            routes.perform(state, press.action, press.value)
        state.mark_place()

    def _press(self, event: Event) -> Press:
        """At the instant pace there are no runs. A double click is the system's verdict."""
        is_timed = self.state.settings["pace"] != "instant"
        times = {
            name: event[name] for name in ("still", *("gap", "age") * is_timed) if name in event
        }
        if event.get("isDoubleClick"):
            times["gap"] = 0
        return Press(
            event["action"], event["value"], is_double=bool(event.get("isDouble")), **times
        )

    def _on_import(self, event: Event) -> None:
        from chickenfoot.app.records import backups

        self.state.error = self.state.notice = ""
        if event["content"] is None:
            raise RefusedError("The browser could not read that file. Nothing was changed.")
        backups.offer_import(self.state, event["content"], event["size"])

    def _on_report(self, event: Event) -> None:
        if event["effect"] == "download":
            raise RefusedError("That could not be downloaded. Check your connection and try again.")
        done, failed = _REPORTS[event["effect"]]
        self.state.notice = done if event["isDone"] else failed

    def _on_timer(self, event: Event) -> None:
        if (timer := self._timer()) and timer["id"] == event["id"]:
            self.state.screen.wake()

    def _on_work(self, _: Event) -> None:
        if self.state.screen.has_work():
            self.state.screen.work()
        elif daily := self._par_due():
            self.state.pars.work(daily)

    def _on_stored(self, event: Event) -> None:
        state, outcome, match = self.state, event["outcome"], self.state.screen.playing()
        pad = state.profile.pad
        state.profile.written(self._writes if outcome == "saved" else [])
        if not self._voids(outcome):
            state.is_unsaved = outcome == "failed"
            return
        if self._whole_change:
            keeping.take_back(state, self._whole_change, outcome)
        self._on_storage(event)
        # A move or an entry that lost to another tab's never happened, and must not be told.
        is_same = state.screen.playing() is match and state.profile.pad is pad
        if is_same and not self._whole_change:
            state.effects.put_back(self._effects)

    def _on_storage(self, event: Event) -> None:
        if event.get("store") is not None:
            keeping.catch_up(self.state, event["store"])

    def _voids(self, outcome: str | None) -> bool:
        """Whether the page has neither drawn the last reply nor run its effects."""
        return outcome == "conflict" or (outcome == "failed" and self._whole_change is not None)

    def _look(self) -> tuple[object, ...]:
        """What can change with no input from the player. While it is the same, so is the view."""
        state, profile = self.state, self.state.profile
        return (
            state.notice,
            state.is_unsaved,
            len(state.warnings),
            profile.today,
            state.pars.news,
            state.has_offline_copy if state.dialog else None,
            self._stamp(),
            state.screen,
            state.screen.look(),
            *profile.parts.values(),
        )

    def _par_due(self) -> Daily | None:
        return self.state.pars.due(self.state.screen.dailies())

    def _stamp(self) -> str:
        match = self.state.screen.playing()
        return match.stamp if match else ""

    def _timer(self) -> dict[str, Any] | None:
        pause = self.state.screen.pause()
        return {"id": f"{self._stamp()}/{pause}", "after": pause} if pause else None
