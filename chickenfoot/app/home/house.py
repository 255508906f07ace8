"""The House rules screen."""

from chickenfoot.app.forms.people import sign
from chickenfoot.app.forms.rules import RulesForm
from chickenfoot.app.home import starting
from chickenfoot.app.home.start import Lobby
from chickenfoot.app.kit import html, tiles
from chickenfoot.app.kit.actions import action
from chickenfoot.app.kit.html import Node, button, el, name_box, select, spoken
from chickenfoot.app.kit.names import LONGEST_NAME, clean_name
from chickenfoot.app.model.match import Match
from chickenfoot.app.model.settings import Settings
from chickenfoot.app.model.table import SEAT_KINDS, SEAT_LETTERS, Seat, Table, replaced
from chickenfoot.app.session.state import Page, State
from chickenfoot.games import DEFAULT, TITLES

_KINDS = {
    letter: f"{level.title()} computer" if level else "Person"
    for level, letter in SEAT_LETTERS.items()
}


class House(RulesForm):
    def __init__(self, state: State, game: str) -> None:
        super().__init__(state, game)
        # Until seats have been chosen, a game that is usually for two has those of its lobby.
        self._has_lobby_seats = self.house.rules.is_for_two and not state.settings.has_chosen_seats

    def view(self) -> Page:
        rules = el(
            "section.card",
            el("h2", "Rules" if self.game == DEFAULT else TITLES[self.game]),
            self.presets(),
            self.fields(self.house.rules.options()),
            self.options_note(),
        )
        both = el("div.pair", rules, _seats(self.table))
        back = "home" if self.game == DEFAULT else "up"
        return Page(html.screen("house", "House rules", back, both, self.go("Play")))

    @property
    def table(self) -> Table:
        rules, settings = self.house.rules, self.state.settings
        return (
            settings.solo_table(rules) if self._has_lobby_seats else Table(rules, settings.seated)
        )

    @property
    def _seats(self) -> tuple[Seat, ...]:
        """As shown, but a computer's still has the name that it had as a person."""
        return self.table.seats if self._has_lobby_seats else self.state.settings.seats

    def _keep(self, seats: tuple[Seat, ...]) -> None:
        settings, self._has_lobby_seats = self.state.settings, False
        settings.seats, settings.has_chosen_seats = seats, seats != Settings.seats

    def start(self) -> None:
        starting.start(self.state, Match.new(self.table))

    @action("seat-kind")
    def _set_seat_kind(self, change: str) -> None:
        number, _, letter = change.partition("=")
        if int(number) < len(seats := self._seats):
            seat = Seat(SEAT_KINDS[letter], seats[int(number)].name)
            self._keep(replaced(seats, int(number), seat))

    @action("seat-name")
    def _set_seat_name(self, change: str) -> None:
        """A name that is too long is kept, so that the table is refused until it is shortened."""
        number, _, text = change.partition("=")
        if int(number) < len(self._seats):
            self._keep(replaced(self._seats, int(number), Seat(None, clean_name(text))))

    @action("add-seat")
    def _add_seat(self) -> None:
        if len(self._seats) < (most := self.house.rules.table_sizes[-1]):
            self._keep((*self._seats, Seat(self.state.settings.level(self.game))))
            self.state.effects.say(f"Seat {len(self._seats)} added.")
        else:
            self.state.effects.say(f"A table has at most {most} seats.")

    @action("remove-seat")
    def _remove_seat(self, number: str) -> None:
        if len(self._seats) > self.house.rules.table_sizes[0]:
            self._keep(tuple(seat for n, seat in enumerate(self._seats) if str(n) != number))
            self.state.effects.say(f"Seat {int(number) + 1} removed.")
            self.state.effects.ask("focus", "#add-seat")


@action("house")
def open_screen(state: State) -> None:
    if isinstance(state.screen, Lobby):
        state.show_over(House(state, state.screen.game))
    elif not isinstance(state.screen, House):
        state.show(House(state, state.screen.game))


def _seats(table: Table) -> Node:
    is_full = len(table.seats) >= table.rules.table_sizes[-1]
    return el(
        "section.card",
        el("h2", "Seats"),
        el("ol.seating", [_seat(table, number) for number in range(len(table.seats))]),
        el(
            "p.quiet.small",
            f"People share this device. Names have up to {LONGEST_NAME} characters.",
        ),
        button("Add a seat", "add-seat", id="add-seat", aria_disabled=is_full and "true"),
    )


def _seat(table: Table, number: int) -> Node:
    seat, name = table.seats[number], table.names()[number]
    box = name_box("seat-name", number, seat.name, placeholder=name)
    remove = sign("×", f"Remove seat {number + 1}")
    return el(
        "li",
        select(f"Seat {number + 1}", "seat-kind", number, _KINDS, SEAT_LETTERS[seat.level]),
        el("p.hen", tiles.bird(table.birds()[number]), name)
        if seat.level
        else el("label.field", el("span", "Name", spoken(f" for seat {number + 1}")), box),
        button(remove, "remove-seat", number)
        if len(table.seats) > table.rules.table_sizes[0]
        else None,
        data_computer=bool(seat.level),
    )
