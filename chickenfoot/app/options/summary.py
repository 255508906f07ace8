"""The rules in force on one page, to settle an argument at the table or to print."""

from typing import Any

from chickenfoot.app.kit import html
from chickenfoot.app.kit.actions import action
from chickenfoot.app.kit.html import el
from chickenfoot.app.options.help import prose
from chickenfoot.app.session.state import Page, Screen, State
from chickenfoot.games import TITLES
from chickenfoot.games.words import Words
from chickenfoot.language import tr, tr_in


class Summary(Screen):
    def __init__(self, state: State) -> None:
        self._below = state.screen
        super().__init__(state, self.words().rules.game)

    def view(self) -> Page:
        words = self.words()
        rules, told = words.rules, words.help()
        values, stated = rules.in_force(len(words.names)), rules.stated()
        listed = (rules.options()[name] for name in rules.applicable() if name in stated)
        choices = {one.label(): one.shown(values[one.name]) for one in listed}
        # For translators: a heading, as in "Mexican Train for 4".
        heading = tr("{game} for {players}", game=TITLES[rules.game](), players=len(words.names))
        card = el(
            "section.card",
            el("h2", heading),
            el("p", told.aim),
            html.figures(choices),
            [el("h3", tr("A round")), prose(told.playing)],
            [el("h3", tr_in("heading", "Scoring")), prose(told.scoring)],
        )
        return Page(html.screen("rules", tr("Our rules"), "up", card, tool=html.print_button()))

    def words(self) -> Words[Any]:
        return self._below.words()


@action("rules")
def open_summary(state: State) -> None:
    if not isinstance(state.screen, Summary):
        state.effects.forget()
        state.show_over(Summary(state))
