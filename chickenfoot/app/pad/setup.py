"""Starting a sheet."""

from chickenfoot.app.forms.people import PeopleForm
from chickenfoot.app.kit import html
from chickenfoot.app.kit.errors import RefusedError
from chickenfoot.app.kit.html import button, el
from chickenfoot.app.model import links
from chickenfoot.app.model.pad import PLAYERS, Pad
from chickenfoot.app.model.settings import HouseRules
from chickenfoot.app.model.table import Table
from chickenfoot.app.pad import telling
from chickenfoot.app.pad.screen import PadScreen
from chickenfoot.app.session.state import Page, Question, State
from chickenfoot.app.storage.parts import PAD
from chickenfoot.games import standard


class Setup(PeopleForm):
    keeps_awake, list_name = True, "scorers"

    def __init__(self, state: State, game: str) -> None:
        super().__init__(state, game)
        if not self.group and (people := tuple(s for s in self.family.seats if not s.level)):
            self.keep(people)

    def view(self) -> Page:
        order = el("p.quiet.small", "List them as they sit, from the one who leads first.")
        rules = self.rules_card(self.fields(["top"]), without=["top"])
        return Page(
            html.screen(
                "pad-setup",
                "Score pad",
                "up",
                el("div.pair", self.people_card(order), rules),
                self.go("Start the sheet", button("Rules", "rules")),
            )
        )

    @property
    def houses(self) -> dict[str, HouseRules]:
        return self.state.settings.pad_houses

    @property
    def house(self) -> HouseRules:
        """Until any are chosen here, the last sheet's. Real tiles have rules of their own."""
        pad = self.state.profile.pad
        rules = pad.rules if pad and pad.rules.game == self.game else standard(self.game)
        return self.houses.get(self.game) or HouseRules.of(rules)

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

    def start(self) -> None:
        state, pad, old = self.state, self._sheet(), self.state.profile.pad

        def begin() -> None:
            state.profile.keep_pad(pad)
            state.show(PadScreen(state))
            state.effects.say(telling.position(pad))

        if old and (old.is_ended or not old.is_over) and not old.is_untouched:
            details = [f"The sheet of {old.day}, in {old.round_title.lower()}, will be lost."]
            asked, again = "Start a new sheet?", self.start
            state.ask(Question(asked, details, "Start the new sheet", begin, False, (PAD,), again))
        else:
            begin()


def open_pad(state: State) -> None:
    """Its link goes into the address, so that a reload comes back to it."""
    game = state.screen.game
    state.go_home()
    state.show(PadScreen(state) if state.profile.pad else Setup(state, game))
    state.set_link(links.PAD)


def new_sheet(state: State) -> None:
    if isinstance(state.screen, PadScreen):
        state.show_over(Setup(state, state.screen.game))
