"""A lesson at the table: the play screen, with a guide and without the tools of a real game."""

from typing import Any

from chickenfoot.app.kit import tiles
from chickenfoot.app.kit.actions import Action, action, find
from chickenfoot.app.kit.html import Child, Node, button, el, spoken
from chickenfoot.app.learn.ending import WellDone, real_words
from chickenfoot.app.learn.learner import Learner
from chickenfoot.app.model.match import Match
from chickenfoot.app.model.table import Table
from chickenfoot.app.play import moments, presenter
from chickenfoot.app.play.phase import ENDED, ON_TURN
from chickenfoot.app.play.screen import PlayScreen
from chickenfoot.app.play.views import game as views
from chickenfoot.app.play.views.result import Footnotes
from chickenfoot.app.session.state import Due, News, Page, State
from chickenfoot.app.table.pacing import Wishes
from chickenfoot.app.table.referee import Referee
from chickenfoot.games import TITLES, tutorial_for
from chickenfoot.games.game import Round
from chickenfoot.games.words import Words
from chickenfoot.language import Phrase, tr, tr_in

# What would leave the script, or has no meaning here. Their keys say the step again.
_LEFT_OUT = {
    *("hint", "undo", "skip", "finish", "replay-round", "review", "result"),
    *("plan", "longest", "lay", "arrange", "drop"),
}
# For somebody who has yet to learn where to look.
_PACES = {"normal": "slow"}
# For translators: H is the same key in every language.
_BY_KEYS = Phrase("Enter stands for a tap, and H says a step again.")
LAST_LOOK_MS = 1200  # At the table, after the last tile.


class LessonScreen(PlayScreen):
    player: Learner

    def __init__(self, state: State, game: str) -> None:
        def wishes() -> Wishes:
            return Wishes(_PACES.get(pace := state.settings["pace"], pace))

        tutorial = tutorial_for(game)
        played = Round.from_deal(*tutorial.deal(), rules=tutorial.rules)
        for move in tutorial.opening.split():
            played.play(move)
        match = Match.at(Table.solo(tutorial.rules, 1, "easy"), played, Phrase("Lesson"))
        welcome = tr("This is a lesson in {game}.", game=TITLES[game]())
        state.effects.say(f"{welcome} {_BY_KEYS()}")
        super().__init__(Learner(state, Referee(match, wishes), tutorial))
        self.player.perform(moments.DEAL)

    def find(self, name: str) -> Action | None:
        if name in _LEFT_OUT:
            return Action(lambda _: self.player.repeat())
        return find(name, self) or super().find(name)

    def words(self) -> Words[Any]:
        return real_words(self)

    def view(self) -> Page:
        scene = self.player.scene
        tag, attributes, parts = _pruned(views.screen(scene, Footnotes(), self._guide()))
        focus = "guide" if scene.phase in ENDED else views.focus(scene)
        return Page((tag, attributes | {"data-lesson": ""}, parts), focus, scene.phase)

    def due(self) -> Due:
        if self.player.phase in ENDED and not self.state.dialog:
            return Due(pause=LAST_LOOK_MS, wake=self._end)
        return super().due()

    def hear(self, news: News) -> None:
        if news is News.RETURNED:  # A real game would get a new referee, which has no script.
            self.player.begin()
        else:
            super().hear(news)

    def _guide(self) -> Node:
        learner = self.player
        is_on_turn = learner.phase in ON_TURN
        done = learner.number + (not is_on_turn)
        beads = [
            el("i", data_done=number < done, data_now=number == done)
            for number in range(len(learner.tutorial.steps))
        ]
        task = _task(learner) if is_on_turn else [presenter.status(learner.scene)]
        return el(
            "div.guide",
            el("p.beads", spoken(learner.progress), beads),
            button(
                tr_in("a lesson", "Leave"),
                "leave",
                kind="link",
                id="leave",
                aria_label=tr("Leave the lesson"),
            ),
            el("p.idea", learner.idea),
            el("p.task", *task, data_yours=is_on_turn),
            id="guide",
            tabindex=-1,
        )

    @action("next-round")
    def _end(self) -> None:
        if self.player.phase in ENDED:
            ending = WellDone(self.state, self.player.tutorial, self.player.sight)
            self.state.screens.pop()
            self.state.show_over(ending)

    @action("menu")
    def _menu(self) -> None:
        def body() -> list[Node]:
            is_table = self.player.scene.display.is_table
            entries = [
                (tr("Start the lesson again"), "lesson"),
                (tr("View as a list") if is_table else tr("View as a table"), "view"),
                (tr("Mute") if self.state.settings.is_on("sound") else tr("Sound on"), "sound"),
                (tr("Settings"), "settings"),
                (tr("Help"), "help"),
                (tr("Keys"), "keys"),
                (tr("Leave the lesson"), "leave"),
            ]
            return [el("div.entries", [button(*entry) for entry in entries])]

        self.state.open_dialog("menu", Phrase("Menu"), body)

    @action("leave")
    def _leave(self) -> None:
        self.state.dialog = None
        self.state.go_back()


def _task(learner: Learner) -> list[Child]:
    """The tile that it names is pictured too, for those who have yet to read a name like 3-6."""
    tile = learner.step.moves[0].tile
    before, name, after = learner.task.partition(str(tile))
    if not (tile and name):
        return [learner.task]
    picture = tiles.lying(*tile, aria_hidden="true")
    by_key: list[Child] = [] if learner.number else [" ", el("small", tr("Or press Enter."))]
    return [before, el("span.wanted", picture, name), after, *by_key]


def _pruned(node: Node) -> Node:
    tag, attributes, children = node
    kept = [
        child if isinstance(child, str) else _pruned(child)
        for child in children
        if isinstance(child, str) or child[1].get("data-action") not in _LEFT_OUT
    ]
    return tag, attributes, kept
