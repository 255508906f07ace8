"""Turns each event from the page into a reply: a view, what to store, and effects."""

from typing import Any, NamedTuple

from chickenfoot.app.board import memos
from chickenfoot.app.home import starting
from chickenfoot.app.home.start import Start
from chickenfoot.app.kit.actions import Action, Trait
from chickenfoot.app.kit.errors import RefusedError
from chickenfoot.app.model.room import Room
from chickenfoot.app.page import entrances, frame, speaking
from chickenfoot.app.page.guard import DOUBLE_TAP_MS, Guard, Press, least_times
from chickenfoot.app.session import saving
from chickenfoot.app.session.pars import Daily
from chickenfoot.app.session.state import Due, News, State, WholeChange
from chickenfoot.app.storage.store import Write
from chickenfoot.language import Phrase, tr

Event = dict[str, Any]
Reply = dict[str, Any]

_REPORTS = {
    "copy": (
        Phrase("Copied."),
        Phrase(
            "The browser would not copy it. Select the text, or press and hold the link, to copy "
            "it."
        ),
    ),
    "persist": (
        Phrase("The browser will keep your games until you clear them."),
        Phrase("The browser makes no promise to keep your games. Export a backup now and then."),
    ),
}
_NOT_DOWNLOADED = Phrase("That could not be downloaded. Check your connection and try again.")
# The player did nothing, so these get a view only if it has changed.
_UNPROMPTED = ("work", "timer", "stored", "storage", "day", "offline", "post")


class Likely(NamedTuple):
    event: Event
    least: dict[str, int]  # The times that its gesture must reach, or the guard may hold it back.


class Controller:
    def __init__(self) -> None:
        self.state = State(Start)
        self._guard = Guard()
        self._phase = ""  # Of the last view.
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
        speaking.follow(state)
        if state.dialog and not had_dialog:  # Or all that was said is said again when it closes.
            state.effects.forget()
        if event["type"] in _UNPROMPTED and not is_void and self._look() == before:
            reply: Reply = {}
        else:
            reply = {"view": frame.view(state), "keys": self._keys(), "stamp": self._stamp()}
            self._phase = reply["view"]["phase"]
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
            "timer": self._timer(due := state.screen.due()),
            "hasWork": bool(due.work or self._par_due()),
        }

    def likely(self) -> list[Likely]:
        """The taps that may well come next, and Enter on the first of them."""
        if self.state.dialog or not (taps := self.state.screen.likely()):
            return []
        likely, stamp = [], self._stamp()
        for name, value in taps:
            found = self._find(name)
            event = {"type": "action", "action": name, "value": value, "stamp": stamp}
            likely.append(Likely(event, least_times(found.traits if found else ())))
        enter = {"type": "key", "key": "Enter", "place": "", "focused": taps[0], "stamp": stamp}
        return [*likely, likely[0]._replace(event=enter)]

    def _find(self, name: str) -> Action | None:
        from chickenfoot.app.page import routes  # With the other screens, on first use.

        return routes.find(self.state, name)

    def _dispatch(self, event: Event) -> None:
        try:
            getattr(self, f"_on_{event['type']}")(event)
        except RefusedError as refusal:
            self.state.error = str(refusal)

    def _on_start(self, event: Event) -> None:
        state = self.state
        state.address = event["address"]
        speaking.begin(state, event["languages"])
        self._on_measure(event)
        memos.recall(event.get("memo", ""))
        saving.load(state, event)
        self._dispatch({"type": "link", "fragment": event["fragment"]})
        if not (state.depth or state.error or state.once_loaded or state.languages.waiting):
            starting.continue_game(state, str(state.settings.place))
        for early in event["early"]:
            self._dispatch(early)

    def _on_link(self, event: Event) -> None:
        self.state.error = ""
        if event["fragment"]:
            entrances.open_link(self.state, event["fragment"])

    def _on_catalog(self, event: Event) -> None:
        if not speaking.receive(self.state, event["code"], event["catalog"]):
            raise RefusedError(_NOT_DOWNLOADED())

    def _on_back(self, event: Event) -> None:
        self.state.error = self.state.notice = ""
        for _ in range(self.state.depth - event["depth"]):
            self.state.go_back()

    def _on_day(self, _: Event) -> None:
        """The date comes with every event. This one is for a page that nobody is touching."""

    def _on_offline(self, event: Event) -> None:
        self.state.has_offline_copy = event["isReady"]

    def _on_loaded(self, event: Event) -> None:
        go_on, self.state.once_loaded = self.state.once_loaded, None
        if not event["isDone"]:
            self.state.settings.choose("devices", "one")  # Or the way to that would be shut too.
            raise RefusedError(_NOT_DOWNLOADED())
        self.state.loaded = event
        if go_on:
            go_on()

    def _on_post(self, event: Event) -> None:
        if line := self.state.line:
            line.hear(event)

    def _on_measure(self, event: Event) -> None:
        self.state.room = Room(*event["room"])
        self.state.screen.hear(News.SIZE)

    def _on_key(self, event: Event) -> None:
        """By its own name, or else by its place on a US keyboard.

        Some top rows have + or - where the digits are. While lines glow, those pick a line.
        """
        key, place, taken, screen = event["key"], event["place"], self._keys(), self.state.screen
        picks_a_line = place.isdigit() and self._phase == "line"
        if picks_a_line or key not in taken:
            key = place or key
        name, value = screen.meaning(key, tuple(event["focused"])) if key in taken else ("", "")
        self._on_action(event | {"action": name, "value": value})

    def _on_action(self, event: Event) -> None:
        state, screen, dialog = self.state, self.state.screen, self.state.dialog
        found = self._find(event["action"])
        press = self._press(event, found.traits if found else ())
        state.is_double_tap, (owner, controls) = press.gap < DOUBLE_TAP_MS, screen.controls()
        place = (screen, dialog and dialog[0], owner)
        position = (self._stamp(), owner, controls, state.question)
        is_at_the_table = bool(screen.match) and not dialog
        is_held = self._guard.holds_back(press, place, position, is_at_the_table=is_at_the_table)
        if is_held or (Trait.POSITIONAL in press.traits and event["stamp"] != self._stamp()):
            screen.rush(press.action, is_insistent=self._guard.is_insistent)
        elif found or event["type"] == "key":
            state.error = state.notice = ""
            if Trait.CLOSES_MENU in press.traits and state.has_dialog("menu", "more"):
                state.close_dialog()
            if found and (Trait.ANSWERS in press.traits or not state.question):
                found.run(press.value)
        state.mark_place()

    def _press(self, event: Event, traits: tuple[Trait, ...]) -> Press:
        """At the instant pace there are no runs. A double click is the system's verdict."""
        names = ("still",) if self.state.settings["pace"] == "instant" else ("still", "gap", "age")
        times = {name: event[name] for name in names if name in event}
        times |= {"gap": 0} if event.get("isDoubleClick") else {}
        return Press(event["action"], event["value"], traits, bool(event.get("isDouble")), **times)

    def _on_import(self, event: Event) -> None:
        from chickenfoot.app.records import backups

        self.state.error = self.state.notice = ""
        if event["content"] is None:
            raise RefusedError(tr("The browser could not read that file. Nothing was changed."))
        backups.offer_import(self.state, event["content"], event["size"])

    def _on_report(self, event: Event) -> None:
        if event["effect"] == "download":
            raise RefusedError(_NOT_DOWNLOADED())
        if event["effect"] == "share":  # It has a share sheet in name only, so there is copying.
            self.state.can_share = False
            if not self.state.has_dialog("share", "challenge"):
                self._on_action(event | {"action": "share", "value": ""})
            return
        done, failed = _REPORTS[event["effect"]]
        self.state.notice = done() if event["isDone"] else failed()

    def _on_timer(self, event: Event) -> None:
        timer = self._timer(due := self.state.screen.due())
        if due.wake and timer and timer["id"] == event["id"]:
            due.wake()

    def _on_work(self, _: Event) -> None:
        if work := self.state.screen.due().work:
            work()
        elif daily := self._par_due():
            self.state.pars.work(daily)

    def _on_stored(self, event: Event) -> None:
        state, outcome, match = self.state, event["outcome"], self.state.screen.match
        pad = state.profile.pad
        state.profile.written(self._writes if outcome == "saved" else [])
        if not self._voids(outcome):
            state.is_unsaved = outcome == "failed"
            return
        if self._whole_change:
            saving.take_back(state, self._whole_change, outcome)
        self._on_storage(event)
        # A move or an entry that lost to another tab's never happened, and must not be told.
        is_same = state.screen.match is match and state.profile.pad is pad
        if is_same and not self._whole_change:
            state.effects.put_back(self._effects)

    def _on_storage(self, event: Event) -> None:
        if event.get("store") is not None:
            saving.catch_up(self.state, event["store"])

    def _voids(self, outcome: str | None) -> bool:
        """Whether the page has neither drawn the last reply nor run its effects."""
        return outcome == "conflict" or (outcome == "failed" and self._whole_change is not None)

    def _look(self) -> tuple[object, ...]:
        """What can change with no input from the player. While it is the same, so is the view."""
        state, profile = self.state, self.state.profile
        return (
            state.notice,
            state.languages.shown,
            state.is_unsaved,
            len(state.warnings),
            profile.today,
            state.pars.news,
            state.line and state.line.link,
            state.dialog,
            state.has_offline_copy if state.dialog else None,
            self._stamp(),
            state.screen,
            state.screen.look(),
            *profile.parts.values(),
        )

    def _par_due(self) -> Daily | None:
        return self.state.pars.due(self.state.screen.dailies())

    def _stamp(self) -> str:
        match = self.state.screen.match
        return match.stamp if match else ""

    def _keys(self) -> list[str]:
        """Those that the game takes now. The browser keeps all others."""
        keys = [] if self.state.dialog else self.state.screen.keys()
        return [key for key in keys if len(key) > 1 or self.state.settings.is_on("keys")]

    def _timer(self, due: Due) -> dict[str, Any] | None:
        return {"id": f"{self._stamp()}/{due.pause}", "after": due.pause} if due.pause else None
