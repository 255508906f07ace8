"""The play screen as the page meets it: its view, its controls and its dialogs."""

from collections.abc import Callable, Mapping
from typing import Any, ClassVar

from chickenfoot.app.board.view import prepare
from chickenfoot.app.kit.html import Node
from chickenfoot.app.kit.names import name_key
from chickenfoot.app.model.rating import suggested_level
from chickenfoot.app.play import actions as turn
from chickenfoot.app.play import coaching, keys, planning, presenter, sharing
from chickenfoot.app.play.phase import ENDED, Phase
from chickenfoot.app.play.sitting import Sitting
from chickenfoot.app.play.views import dialogs, fitting, game
from chickenfoot.app.play.views.result import Footnotes
from chickenfoot.app.session import keeping
from chickenfoot.app.session.state import Dialog

_PAUSE = "Pause for a second, then press again."
_HOLD = "Wait a second for Show my tiles, or hold it down."


def _menu(play: Sitting, _: str) -> None:
    def body() -> list[Node]:
        entries = dialogs.menu(play.scene, has_sound=play.state.settings.is_on("sound"))
        return [entries, keeping.offline_status(play.state)]

    play.state.open_dialog("menu", "Menu", body)


def _scores(play: Sitting, _: str) -> None:
    play.state.open_dialog("scores", "Scores", lambda: dialogs.scores(play.driver.sight, play.par))


def _whole_deal(play: Sitting, _: str) -> None:
    if play.phase in ENDED:
        play.state.open_dialog("deal", "The whole deal", lambda: dialogs.deal(play.driver.sight))


class Play(Sitting):
    way_back = ""
    actions: ClassVar[Mapping[str, Callable[[Any, str], None]]] = {
        "tile": turn.take_tile,
        "drag": turn.drag_tile,
        "put-back": turn.put_back,
        "line": turn.pick_line,
        "end": turn.pick_end,
        "cursor": turn.move_cursor,
        "draw": turn.draw,
        "boneyard": turn.draw,
        "only": turn.play_only,
        "done": turn.stop,
        "plan": planning.toggle,
        "drop": planning.drop,
        "arrange": planning.change,
        "longest": planning.arrange_longest,
        "lay": planning.lay_chain,
        "hurry": lambda play, _: play.driver.hurry(),
        "skip": turn.skip_ahead,
        "reveal": turn.reveal_hand,
        "hide": turn.hide_hand,
        "open-hands": turn.toggle_open_hands,
        "next-round": turn.next_round,
        "result": turn.toggle_result,
        "tip": turn.close_tip,
        "read": lambda play, topic: play.tell(presenter.read_out(play.scene, topic)),
        "hint": coaching.ask_hint,
        "undo": coaching.undo,
        "replay-round": coaching.replay_round,
        "share": sharing.open_dialog,
        "challenge": sharing.open_challenge,
        "reply": sharing.open_challenge,
        "sign": sharing.sign,
        "copy": sharing.copy,
        "menu": _menu,
        "scores": _scores,
        "deal": _whole_deal,
    }

    def view(self) -> Node:
        return game.screen(self.scene, self._footnotes())

    def focus(self) -> str:
        return game.focus(self.scene)

    def keys(self) -> list[str]:
        return keys.claimed(self)

    def meaning(self, key: str, focused: tuple[str, str]) -> tuple[str, str]:
        return keys.meaning(self, key, focused)

    def controls(self) -> object:
        return self.selection.is_planning, self.selection.own_plan

    def viewer(self) -> int | None:
        return self.driver.viewer

    def rush(self, action: str, *, is_insistent: bool) -> None:
        if not self.driver.moment:  # Or a double tap would use up what its first was given.
            self.driver.hurry()
        is_waiting = self.state.dialog or self.phase is Phase.WAIT
        advice = _PAUSE * (is_insistent and not is_waiting)
        if self.phase is Phase.HANDOVER:
            advice = _HOLD * (action == "reveal")
        if advice and self.selection.note != advice:
            self.tell(advice)

    def pause(self) -> int:
        return 0 if self._is_held_still else self.driver.pause

    def wake(self) -> None:
        self.driver.wake()
        if self.phase is Phase.WAIT:
            self.move_on()

    def is_kept(self) -> bool:
        """No lifted tile, and no hand that is meant to be hidden."""
        match = self.playing()
        is_private = match.table.has_handovers and self.driver.viewer is not None
        is_midway = self.selection.lifted or self.selection.is_planning
        return not (is_private or match.is_practice or is_midway)

    def look(self) -> object:
        return self.driver, self.driver.may_undo, self.selection.note

    def has_work(self) -> bool:
        selection = self.selection
        is_wanted = self.driver.has_work or selection.is_hinting or bool(selection.untried)
        return is_wanted and not self._is_held_still

    def work(self) -> None:
        if self.phase is Phase.WAIT:
            self.move_on()
        elif self.selection.is_hinting:
            coaching.work_on_hint(self)
        else:
            scene, move = self.scene, self.selection.untried.pop()
            prepare(scene.seen, scene.sight.table, scene.display, fitting.fit(scene).board, move)

    def resume(self) -> None:
        self.sit_at(self.playing())
        self.catch_up()

    def catch_up(self) -> None:
        """Follow a game that another tab is playing, and leave the lead to that tab."""
        state, shown = self.state, self.playing()
        stored = state.profile.matches.get(shown.slot)
        if shown.is_practice or stored is shown:
            return
        if stored:
            if stored.id != shown.id:
                state.set_link("")
            self.sit_at(stored)
            self.driver.pacing.is_following, state.own_game = True, stored.id
            # These were about the position that has gone.
            if state.question or (isinstance(state.dialog, Dialog) and state.dialog.name == "deal"):
                state.close_dialog()
        else:
            state.go_home()
        state.notice = "This game was changed in another tab, and this one has caught up."

    def refit(self) -> None:
        presenter.reveal_choices(self.scene, self.state.effects)

    def reword(self) -> None:
        self.selection.note = ""
        if self.selection.hinted and not self.selection.lifted:
            coaching.work_on_hint(self)

    @property
    def _is_held_still(self) -> bool:
        return bool(self.state.dialog) or self.selection.is_planning

    def _footnotes(self) -> Footnotes:
        state, match = self.state, self.playing()
        given = [name for name, stamp in self.notices.items() if stamp == match.stamp]
        stats, level = state.profile.stats(self.game()), state.settings.level(self.game())
        is_over, streak = match.game.is_over and not match.is_practice, stats.daily
        is_own_table = (
            is_over and match.table.level == level and not (match.deal_day or match.challenges)
        )
        family = state.profile.family_record if is_over and match.table.is_company else []
        return Footnotes(
            family=[
                one for one in family if name_key(one.name) in map(name_key, match.table.names())
            ],
            is_family_whole=not family or state.profile.is_family_whole,
            answers=[
                one.second
                for one in stats.contests
                if is_over and one[:2] == (match.table.key, match.game.code)
            ],
            is_new_best=self.is_new_best,
            streak=streak.on(state.profile.today) if match.daily and is_over else 0,
            has_par=is_over and bool(match.deal_day),
            par=self.par,
            ratings=stats.rating_change(match) if is_over else None,
            step=suggested_level(stats.form, level) if is_own_table else None,
            erasure=keeping.erasure(state) if "erasure" in given else "",
            persist=keeping.PERSIST if given == ["persist"] else "",
        )
