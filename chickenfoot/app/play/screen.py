"""The play screen as the page meets it: a Player at a Referee, with storage listening."""

from collections.abc import Callable
from typing import TypeVar

from chickenfoot.app.kit.actions import Action, action, find
from chickenfoot.app.kit.html import Node
from chickenfoot.app.model.match import Match
from chickenfoot.app.play import coaching, keys, planning, presenter, sharing, turn
from chickenfoot.app.play.footnotes import footnotes
from chickenfoot.app.play.phase import ENDED, Phase
from chickenfoot.app.play.player import Player
from chickenfoot.app.play.views import dialogs, game, result
from chickenfoot.app.session import saving
from chickenfoot.app.session.state import Due, News, Page, Screen, State
from chickenfoot.app.table.pacing import Wishes
from chickenfoot.app.table.referee import Referee
from chickenfoot.language import Phrase, tr

_PAUSE = Phrase("Pause for a second, then press again.")
_HOLD = Phrase("Wait a second for Show my tiles, or hold it down.")
R = TypeVar("R", bound=Referee)
Seating = Callable[[State, Referee, tuple[int, ...]], Player]


def sit_down(state: State, match: Match, seating: Seating = Player) -> "PlayScreen":
    """This device holds every person's seat."""
    return PlayScreen(seating(state, referee_of(state, match, Referee), match.held))


def referee_of(state: State, match: Match, kind: type[R]) -> R:
    def wishes() -> Wishes:
        settings = state.settings
        return Wishes(settings["pace"], settings.is_on("auto_draw"), settings.is_on("confirm"))

    referee = kind(match, wishes)
    referee.on_change.append(state.profile.keep)
    return referee


class PlayScreen(Screen):
    way_back = ""
    match: Match

    def __init__(self, player: Player) -> None:
        self.player, self.match = player, player.referee.match
        super().__init__(player.state, self.match.slot.game)

    def find(self, name: str) -> Action | None:
        return find(name, self.player, turn, planning, coaching) or find(name, self)

    def view(self) -> Page:
        scene, sight = self.player.scene, self.player.scene.sight
        root = game.screen(scene, footnotes(self.player, self.match))
        is_midway = scene.selection.lifted or scene.selection.is_planning
        is_kept = not (scene.may_hide or sight.is_practice or is_midway)
        return Page(root, game.focus(scene), scene.phase, is_kept)

    def keys(self) -> list[str]:
        return keys.claimed(self.player.scene)

    def meaning(self, key: str, focused: tuple[str, str]) -> tuple[str, str]:
        return keys.meaning(self.player, key, focused)

    def controls(self) -> tuple[object, object]:
        selection = self.player.selection
        return self.player.viewer, (selection.is_planning, selection.own_plan)

    def rush(self, name: str, *, is_insistent: bool) -> None:
        player = self.player
        if not player.referee.moment:  # Or a double tap would use up what its first was given.
            player.referee.hurry()
        advice = _PAUSE() * (
            is_insistent and not self.state.dialog and player.phase is not Phase.WAIT
        )
        if player.phase is Phase.HANDOVER:
            advice = _HOLD() * (name == "reveal")
        if advice and player.selection.note != advice:
            player.tell(advice)

    def look(self) -> object:
        return self.player.referee, self.player.sight.may_undo, self.player.selection.note

    def due(self) -> Due:
        player, referee = self.player, self.player.referee
        if self.state.dialog or player.selection.is_planning:
            return Due()
        has_work = referee.has_work or player.is_hinting
        return Due(self._work if has_work else None, referee.pause, self._wake)

    def likely(self) -> list[tuple[str, str]]:
        return [] if self.due().work else turn.likely(self.player.scene)

    def hear(self, news: News) -> None:
        player = self.player
        if news is News.RETURNED:
            self._sit_at(self.match)
        if news in (News.RETURNED, News.STORAGE):
            self._catch_up()
            return
        if news is News.LANGUAGE:
            player.reword()
        # A note is in the old language, or can name lines that are no longer labelled.
        if news in (News.VIEW, News.LANGUAGE):
            player.select(note="")
            if player.selection.hinted and not player.selection.lifted:
                coaching.work_on_hint(player)
        presenter.reveal_choices(player.scene, player.effects)

    def _wake(self) -> None:
        self.player.referee.wake()
        if self.player.referee.is_busy:
            self._work()

    def _work(self) -> None:
        player, cursor = self.player, self.player.selection.cursor
        if player.referee.is_busy:
            player.referee.work()
            if player.phase is Phase.WAIT and cursor in player.sight.seen.hand:
                player.select(cursor=cursor)  # The hand may be being arranged meanwhile.
        else:
            coaching.work_on_hint(player)

    def _sit_at(self, match: Match) -> None:
        self.match = match
        self.player.sit_at(referee_of(self.state, match, Referee), match.held)

    def _catch_up(self) -> None:
        """Follow a game that another tab is playing, and leave the lead to that tab."""
        state, stored = self.state, self.state.profile.matches.get(self.match.slot)
        if self.match.is_practice or stored is self.match:
            return
        if stored:
            if stored.id != self.match.id:
                state.set_link("")
            self._sit_at(stored)
            self.player.referee.pacing.is_following, state.own_game = True, stored.id
            if state.question or state.has_dialog("deal", "more"):  # Their position has gone.
                state.close_dialog()
        else:
            state.go_home()
        state.notice = tr("This game was changed in another tab, and this one has caught up.")

    @action("menu")
    def _menu(self) -> None:
        def body() -> list[Node]:
            shared, settings = (
                sharing.for_a_share_sheet(self.state, self.match),
                self.state.settings,
            )
            entries = dialogs.menu(self.player.scene, shared, has_sound=settings.is_on("sound"))
            return [entries, saving.offline_status(self.state)]

        self.state.open_dialog("menu", Phrase("Menu"), body)

    @action("scores")
    def _scores(self) -> None:
        def body() -> list[Node]:
            return dialogs.scores(self.player.sight, self.state.pars.of(self.match))

        self.state.open_dialog("scores", Phrase("Scores"), body)

    @action("more")
    def _more(self) -> None:
        def body() -> list[Node]:
            return result.more(self.player.scene, footnotes(self.player, self.match))

        if self.player.phase in ENDED:
            self.state.open_dialog("more", Phrase("More"), body)

    @action("deal")
    def _whole_deal(self) -> None:
        if self.player.phase in ENDED:
            self.state.open_dialog(
                "deal", Phrase("The whole deal"), lambda: dialogs.deal(self.player.sight)
            )
