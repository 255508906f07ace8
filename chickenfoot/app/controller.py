"""Turns each event from the page into a reply: a view, what to store, and effects."""

from typing import Any

from chickenfoot.app import actions, keys
from chickenfoot.app.actions import games, records, turn
from chickenfoot.app.errors import RefusedError
from chickenfoot.app.play import ENDED, Phase
from chickenfoot.app.state import State
from chickenfoot.app.storage.vault import Write
from chickenfoot.app.views import page

Event = dict[str, Any]
Reply = dict[str, Any]

_REPORTS = {
    "copy": ("Copied.", "The browser would not copy it. Select the text and copy it yourself."),
    "persist": (
        "The browser will keep your games until you clear them.",
        "The browser makes no promise to keep your games. Export a backup now and then.",
    ),
}


class Controller:
    def __init__(self) -> None:
        self.state = State()
        self._writes: list[Write] = []
        self._guarded: tuple[str, ...] = ()

    def handle(self, event: Event) -> Reply:
        """`web/js/types.js` describes the events and the reply."""
        state, kind = self.state, event["type"]
        state.profile.today = event["today"]
        before = self._look()
        self._dispatch(event)
        if kind in ("work", "timer", "stored", "storage") and self._look() == before:
            reply: Reply = {}
        else:
            self._ask_to_persist()
            reply = {"view": page.view(state), "keys": keys.claimed(state), "stamp": self._stamp()}
        if state.notice and state.notice != before[0]:
            state.effects.say(state.notice)
        state.profile.keep_settings()
        # Writing is tried again with the next change, not in a loop with its own failure.
        outcome = event.get("outcome")
        should_write = outcome == "conflict" or ("view" in reply and outcome != "failed")
        self._writes = state.profile.vault.writes() if should_write else []
        return reply | {
            "effects": state.effects.take(),
            "writes": self._writes,
            "timer": self._timer(),
            "hasWork": self._has_work(),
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
        if event["store"] is None:
            state.is_unsaved = True
        else:
            state.warnings = state.profile.load(event["store"])
        state.profile.recover(event["unsaved"])
        self._dispatch({"type": "link", "fragment": event["fragment"]})
        if not state.play and not state.question and not state.error:
            games.continue_game(state, state.settings["place"])
        for early in event["early"]:
            self._dispatch(early)

    def _on_link(self, event: Event) -> None:
        self.state.error = ""
        games.open_link(self.state, event["fragment"])

    def _on_measure(self, event: Event) -> None:
        self.state.board_width, self.state.is_compact = event["boardWidth"], event["isCompact"]
        self.state.screen_shape = event["shape"]

    def _on_key(self, event: Event) -> None:
        action, value = keys.meaning(
            self.state, event["key"], tuple(event.get("focused", ("", "")))
        )
        self._on_action(event | {"action": action, "value": value})

    def _on_action(self, event: Event) -> None:
        state, action, play = self.state, event["action"], self.state.live_play
        state.error = state.notice = ""
        is_quick = event.get("isQuick", False) and state.settings["pace"] != "instant"
        state.is_repeated_input = is_quick or event.get("isDoubleClick", False)
        is_stale = action in actions.POSITIONAL and event["stamp"] != self._stamp()
        was_waiting = play is not None and play.phase is Phase.WAIT
        before = self._stamp()
        if is_stale or (state.is_repeated_input and action in self._guarded):
            actions.perform(state, "hurry", "")
            was_waiting = True
        else:
            actions.perform(state, action, event["value"])
        if self._stamp() != before or state.question:
            self._guarded = actions.WEIGHTY
        else:
            # Taps that hurry must not run on into the player's turn, except to draw.
            self._guarded = tuple(a for a in actions.WEIGHTY if was_waiting and a != "draw")

    def _on_import(self, event: Event) -> None:
        self.state.error = self.state.notice = ""
        if event["content"] is None:
            raise RefusedError("The browser could not read that file. Nothing was changed.")
        records.offer_import(self.state, event["content"], event["size"])

    def _on_report(self, event: Event) -> None:
        done, failed = _REPORTS[event["effect"]]
        self.state.notice = done if event["isDone"] else failed

    def _on_timer(self, event: Event) -> None:
        timer, play = self._timer(), self.state.live_play
        if play and timer and timer["id"] == event["id"]:
            play.pacing.has_paused = True
            play.work()

    def _on_work(self, _: Event) -> None:
        state, play = self.state, self.state.live_play
        if not self._has_work():
            return
        if play and play.phase is Phase.WAIT:
            play.work()
        elif play:
            turn.work_on_hint(state, play)
        elif state.reviewing:
            state.reviewing.job.advance()
            if state.reviewing.job.is_done:
                state.effects.say("The review is ready.")

    def _on_stored(self, event: Event) -> None:
        self.state.profile.written(self._writes[: event["count"]])
        self.state.is_unsaved = event["outcome"] == "failed"
        if event["outcome"] == "conflict":
            self._on_storage(event)

    def _on_storage(self, event: Event) -> None:
        """Another tab has written."""
        state, profile = self.state, self.state.profile
        state.warnings = [*dict.fromkeys(state.warnings + profile.load(event["store"]))]
        play = state.play
        if not play or play.match.is_practice or state.screen != "play":
            return
        match = profile.matches.get(play.match.slot)
        if match is play.match:
            return
        if match:
            state.follow(match)
        else:
            state.show("start")
        state.notice = "This game was changed in another tab, and this one has caught up."

    def _ask_to_persist(self) -> None:
        """Some browsers ask the player, so this waits for a result sheet that explains why."""
        state, play = self.state, self.state.live_play
        if play and play.phase in ENDED and state.settings.first_time("persist"):
            state.asked_to_persist_at = play.match.stamp
            state.effects.ask("persist", "quietly")

    def _look(self) -> tuple[object, ...]:
        """What can change with no input from the player. While it is the same, so is the view."""
        state, profile = self.state, self.state.profile
        return (
            state.notice,
            state.is_unsaved,
            len(state.warnings),
            self._stamp(),
            state.play and (state.play, state.play.selection.note),
            state.reviewing and state.reviewing.percent,
            profile.settings,
            profile.stats,
            *profile.matches.values(),
        )

    def _stamp(self) -> str:
        return self.state.play.match.stamp if self.state.play else ""

    def _timer(self) -> dict[str, Any] | None:
        play = self.state.live_play
        pause = play.pause if play else 0
        return {"id": f"{self._stamp()}/{pause}", "after": pause} if pause else None

    def _has_work(self) -> bool:
        state = self.state
        if state.screen == "review" and state.reviewing:
            return not state.reviewing.job.is_done
        return state.live_play is not None and state.live_play.has_work
