"""Starting a sheet."""

from functools import partial

from chickenfoot.app.forms.people import PeopleForm
from chickenfoot.app.kit import html
from chickenfoot.app.kit.errors import RefusedError
from chickenfoot.app.kit.html import Node, button, el
from chickenfoot.app.model import links
from chickenfoot.app.model.pad import PLAYERS, Pad
from chickenfoot.app.model.settings import HouseRules
from chickenfoot.app.model.table import Seat, Table
from chickenfoot.app.pad import telling
from chickenfoot.app.pad.screen import PadScreen
from chickenfoot.app.session.state import Question, State
from chickenfoot.app.storage.parts import PAD
from chickenfoot.games import standard


class Setup(PeopleForm):
    keeps_awake = True

    def __init__(self, state: State, game: str) -> None:
        super().__init__(state, game)
        if not self.group and (people := tuple(s for s in self.family.seats if not s.level)):
            self.keep(people)

    def view(self) -> Node:
        order = el("p.quiet.small", "List them as they sit, from the one who leads first.")
        rules = self.rules_card(self.fields(["top"]), without=["top"])
        return html.screen(
            "pad-setup",
            "Score pad",
            "up",
            el("div.pair", self.people_card(order), rules),
            self.go("Start the sheet", button("Rules", "rules")),
        )

    @property
    def houses(self) -> dict[str, HouseRules]:
        return self.state.settings.pad_houses

    @property
    def house(self) -> HouseRules:
        """Until any are chosen here, the last sheet's. Real tiles have rules of their own."""
        pad = self.state.profile.pad
        rules = pad.rules if pad and pad.rules.game == self._game else standard(self._game)
        return self.houses.get(self._game) or HouseRules.of(rules)

    @property
    def group(self) -> tuple[Seat, ...]:
        return self.family.scorers

    def keep(self, group: tuple[Seat, ...]) -> None:
        self.state.profile.keep_family(self.family._replace(scorers=group))

    @property
    def most(self) -> int:
        return PLAYERS[-1]

    @property
    def table(self) -> Table:
        return Table(self.house.rules.fitted(len(self.group)), self.group)

    def check(self) -> str:
        return telling.describe(self._sheet())

    def _sheet(self) -> Pad:
        if len(self.group) < PLAYERS[0]:
            raise RefusedError("Add two or more people to keep score for.")
        named = zip(self.group, self.table.names(), strict=True)
        players = tuple(seat._replace(name=name) for seat, name in named)
        return Pad.new(self.house.rules, players, self.state.profile.today)

    def _start(self, _: str) -> None:
        state, pad, old = self.state, self._sheet(), self.state.profile.pad

        def begin() -> None:
            state.profile.keep_pad(pad)
            state.show(PadScreen(state))
            state.effects.say(telling.position(pad))

        if old and (old.is_ended or not old.is_over) and not old.is_untouched:
            details = [f"The sheet of {old.day}, in {old.round_title.lower()}, will be lost."]
            asked, again = "Start a new sheet?", partial(self._start, "")
            state.ask(Question(asked, details, "Start the new sheet", begin, False, (PAD,), again))
        else:
            begin()

    actions = {**PeopleForm.actions, "new-game": _start}


def open_pad(state: State) -> None:
    """Its link goes into the address, so that a reload comes back to it."""
    game = state.screen.game()
    state.go_home()
    state.show(PadScreen(state) if state.profile.pad else Setup(state, game))
    state.set_link(links.PAD)


def new_sheet(state: State) -> None:
    if isinstance(state.screen, PadScreen):
        state.show_over(Setup(state, state.screen.game()))
