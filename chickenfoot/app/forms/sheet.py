"""The set-up sheet. What it shows is what its button starts."""

from abc import abstractmethod
from typing import ClassVar

from chickenfoot.app.forms.people import PeopleForm
from chickenfoot.app.kit.actions import Trait, action
from chickenfoot.app.kit.errors import RefusedError
from chickenfoot.app.kit.html import Child, Node, button, el
from chickenfoot.app.session.state import Page
from chickenfoot.language import Phrase, tr, tr_n

REMS_FOR_A_BAR = 30  # The least height of screen on which the button stays in reach.


class SetupSheet(PeopleForm):
    name: ClassVar[str]  # The id of its page.
    title: ClassVar[Phrase]
    verb: ClassVar[Phrase]  # On its button.

    @abstractmethod
    def start(self) -> None: ...

    def check(self) -> None:
        """Refuses what cannot be started."""
        if self.setup.is_too_long:
            rules = self.setup.rules
            raise RefusedError(
                tr_n(
                    "A double-{top} set has only {count} round. Choose a shorter game.",
                    "A double-{top} set has only {count} rounds. Choose a shorter game.",
                    rules.round_count or 0,
                    top=rules.top,
                )
            )

    def above(self) -> Child:
        return None

    def beside_people(self) -> Child:
        return None

    def view(self) -> Page:
        top = el(
            "header.top",
            button(tr("Back"), "up", kind="back"),
            el("h1", self.title(), id="title", tabindex=-1),
            button(tr("Help"), "help", aria_haspopup="dialog"),
        )
        people = el("section.stack", self.people_part(), self.beside_people())
        both = el("div.pair", people, el("section.stack", self.rules_part()))
        sheet = el("div.card.setup", top, self.above(), both, self._go())
        return Page(el("main.page.setting-up", sheet, id=self.name))

    def _go(self) -> Node:
        """The button, under why it cannot be used or anything about the table that is not plain."""
        try:
            self.check()
            verdict = el("p.quiet", self._remarks(), id="verdict")
        except RefusedError as refusal:
            # The button raises the same words as an alert, and one copy is enough.
            told = str(refusal) * (self.state.error != str(refusal))
            verdict = el("p.problem" if len(self.group) > 1 else "p.quiet", told, id="verdict")
        room = self.state.room
        return el(
            "div.go",
            el("div", verdict, aria_live="polite"),
            button(self.verb(), "new-game", kind="primary.large"),
            data_stays=room.height >= REMS_FOR_A_BAR * room.rem,
        )

    def _remarks(self) -> str:
        table, count, told = self.table, len(self.table.seats), []
        if table.sides.has_partners:
            told.append(table.describe_sides())
        told += filter(None, [self.words().about_the_length])
        usual, dealt = self.setup.rules.tiles_each(count), table.rules.tiles_each(count)
        if dealt != usual:
            told.append(
                tr_n(
                    "The set is too small for {hands} hands of {usual}, so each gets {count} tile.",
                    "The set is too small for {hands} hands of {usual}, so each gets "
                    "{count} tiles.",
                    dealt,
                    hands=count,
                    usual=usual,
                )
            )
        return " ".join(told)

    @action("new-game", Trait.POSITIONAL, Trait.DEALS)
    def play(self) -> None:
        self.check()
        self.start()
