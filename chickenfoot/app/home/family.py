"""Play with family: several people on one device, with computer players to fill the table."""

from chickenfoot.app.forms.people import PeopleForm
from chickenfoot.app.home import starting
from chickenfoot.app.home.start import lengths
from chickenfoot.app.kit import html, tiles
from chickenfoot.app.kit.actions import action
from chickenfoot.app.kit.errors import RefusedError
from chickenfoot.app.kit.html import Node, button, el, select, spoken, switch
from chickenfoot.app.model.family import Family
from chickenfoot.app.model.flocks import BIRDS
from chickenfoot.app.model.match import Match
from chickenfoot.app.model.table import Seat, Table, replaced
from chickenfoot.app.play.views.sheets import family_record
from chickenfoot.app.session.state import Page, State
from chickenfoot.bots.levels import LEVELS
from chickenfoot.engine import GameRules
from chickenfoot.games import DEFAULT

_OPEN_HANDS = (
    " Everybody may see them, so nobody passes the device. For small children, or teaching."
)


class FamilyScreen(PeopleForm):
    list_name = "seats"

    def view(self) -> Page:
        table, record = self.table, self.state.profile.family_record
        is_whole = self.state.profile.is_family_whole
        is_full = len(self.group) >= self.most
        computer = button(
            "Add a computer player",
            "add-computer",
            id="add-computer",
            aria_disabled=is_full and "true",
        )
        open_hands = el("span", el("b", "Open hands"), el("small", _OPEN_HANDS))
        length = self.state.settings["length"]
        rules = self.rules_card(
            lengths(self.house.rules, length) if self.house.rules.is_full_length else None,
            switch(open_hands, "open-hands", table.has_open_hands, "open-hands"),
        )
        people = self.people_card(computer)
        return Page(
            html.screen(
                "family",
                "Play with family",
                "up",
                el("div.pair", people, rules),
                el("section.card.record", family_record(record, is_whole=is_whole))
                if record
                else None,
                self.go("Play"),
            )
        )

    @property
    def most(self) -> int:
        return self.house.rules.table_sizes[-1]

    @property
    def rules(self) -> GameRules:
        rules, is_quick = self.house.rules, self.state.settings["length"] == "quick"
        return rules.quick() if is_quick and rules.is_full_length else rules

    @property
    def table(self) -> Table:
        return Table(self.rules.fitted(len(self.group)), self.group, self.family.has_open_hands)

    def choose(self, changed: str, custom: GameRules) -> None:
        """Length is a shorter way to choose the rounds, and must not overrule the longer."""
        super().choose(changed, custom)
        if custom.is_full_length and vars(custom)[changed] != vars(custom.quick())[changed]:
            self.state.settings.choose("length", "full")

    def check(self) -> str:
        if not self.table.is_company:
            raise RefusedError("Add two or more people to play.")
        return super().check()

    def computer(self, number: int) -> list[Node]:
        table, levels = self.table, {level: level.title() for level in LEVELS}
        label = [el("span", table.names()[number]), spoken("’s level")]
        chosen = select(label, "seat-level", number, levels, self.group[number].level)
        return [el("span.portrait", tiles.bird(table.birds()[number])), chosen]

    def start(self) -> None:
        self.state.profile.keep_family(self.family._replace(game=self.game))
        starting.start(self.state, Match.new(self.table))

    @action("add-computer")
    def _add_computer(self) -> None:
        levels = [seat.level for seat in self.group if seat.level]
        self.add(Seat(levels[-1] if levels else self.state.settings.level(self.game)))

    @action("seat-level")
    def _set_level(self, change: str) -> None:
        text, _, level = change.partition("=")
        number = self._number(text)
        if number is not None and self.group[number].level and level in LEVELS:
            self.keep(replaced(self.group, number, Seat(level)))

    @action("open-hands")
    def _set_open_hands(self, change: str) -> None:
        self.state.profile.keep_family(self.family._replace(has_open_hands=change.endswith("=on")))


@action("family")
def open_screen(state: State) -> None:
    """A family that has played under House rules finds itself there."""
    profile, game = state.profile, state.screen.game
    named = [seat.name for seat in state.settings.seated if seat.name]
    if named and profile.family == Family():
        seats = (Seat(None, *pair) for pair in zip(named, BIRDS, strict=False))
        profile.keep_family(Family(tuple(seats)))
    if isinstance(state.screen, FamilyScreen):
        return
    if game == DEFAULT:
        state.show(FamilyScreen(state, profile.family.game))
    else:
        state.show_over(FamilyScreen(state, game))
