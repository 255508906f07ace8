"""The end of a lesson, and the way on to a real game."""

from functools import partial
from typing import Any

from chickenfoot.app.kit import tiles
from chickenfoot.app.kit.html import Node, button, el
from chickenfoot.app.learn.learner import BIRD, OWN
from chickenfoot.app.model.match import Match
from chickenfoot.app.model.sight import Sight
from chickenfoot.app.model.slots import KINDS, Slot
from chickenfoot.app.session.state import Page, Screen, State
from chickenfoot.games import TITLES
from chickenfoot.games.tutorial import Tutorial
from chickenfoot.games.words import Words
from chickenfoot.language import Phrase, tr

_WELL_DONE = Phrase("Well done!")


class WellDone(Screen):
    def __init__(self, state: State, tutorial: Tutorial, sight: Sight) -> None:
        super().__init__(state, tutorial.rules.game)
        assert sight.showdown
        self._bird, self._left = sight.table.birds()[OWN], sight.showdown.hands[BIRD]
        self._moral = partial(
            tutorial.moral, name=sight.words.names[BIRD], points=max(sight.totals)
        )
        state.effects.say(f"{_WELL_DONE()} {self._moral()}")
        if state.settings.is_on("sound"):
            state.effects.ask("sound", "win")

    def words(self) -> Words[Any]:
        return real_words(self)

    def view(self) -> Page:
        others = [
            button(tr("Help"), "help", aria_haspopup="dialog"),
            button(tr("Start screen"), "home"),
        ]
        column = el(
            "div.well-done",
            tiles.bird(self._bird, "glad"),
            el("h1", _WELL_DONE(), id="title", tabindex=-1),
            el("div.card", el("p", self._moral()), tiles.pile(self._left)),
            self._onward(),
            el("div.actions", others),
        )
        return Page(el("main.page", column, id="well-done"))

    def _onward(self) -> Node:
        """It never costs a game in progress."""
        kept = (self.state.profile.matches.get(Slot(self.game, kind)) for kind in KINDS)
        going = [match for match in kept if match and match.is_going]
        if not going:
            label = tr("Play {game}", game=TITLES[self.game]())
            return button(label, "new-game", None, "primary.large")
        left = _game_under(self)
        slot = next((one for one in going if left and one.slot == left.slot), going[0]).slot
        return button(tr("Continue your game"), "continue", slot, "primary.large")


def real_words(screen: Screen) -> Words[Any]:
    """Help tells of the game that the learner will go on to, and not of the lesson's small deal."""
    match = _game_under(screen)
    return (match.table if match else screen.state.settings.standard_table(screen.game)).words


def _game_under(screen: Screen) -> Match | None:
    matches = (one.match for one in screen.state.screens if one.game == screen.game)
    return next((match for match in matches if match and not match.is_practice), None)
