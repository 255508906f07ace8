"""The House rules screen."""

from chickenfoot.app.home import starting
from chickenfoot.app.kit import html, tiles
from chickenfoot.app.kit.errors import RefusedError
from chickenfoot.app.kit.html import Node, button, el, radios, select, spoken
from chickenfoot.app.model.match import Match
from chickenfoot.app.model.table import (
    LONGEST_NAME,
    LONGEST_TYPED_NAME,
    SEAT_KINDS,
    SEAT_LETTERS,
    Seat,
    Table,
    clean_name,
)
from chickenfoot.app.session.state import Screen, State
from chickenfoot.engine import GameRules
from chickenfoot.games import words_type

_KINDS = {
    letter: f"{level.title()} computer" if level else "Person"
    for level, letter in SEAT_LETTERS.items()
}
_UNSET = "all"  # In the form, for an option that is None.


class House(Screen):
    def view(self) -> Node:
        return _page(self.state)

    def _play(self, _: str) -> None:
        starting.start(self.state, Match.new(self.state.settings.house_table()))

    def _set_rule(self, change: str) -> None:
        name, _, text = change.partition("=")
        settings = self.state.settings
        rules = settings.house_table().rules
        try:
            value = None if text == _UNSET else rules.options()[name].read(text)
            settings.custom_rules = rules.changed(name, value)
        except ValueError as error:
            raise RefusedError(f"That rule cannot be used: {error}.") from None
        settings.choose("preset", "custom")

    def _set_seat_kind(self, change: str) -> None:
        number, _, letter = change.partition("=")
        settings = self.state.settings
        if int(number) < len(settings.seats):
            name = settings.seats[int(number)].name
            settings.change_seat(int(number), Seat(SEAT_KINDS[letter], name))

    def _set_seat_name(self, change: str) -> None:
        """A name that is too long is kept, so that the table is refused until it is shortened."""
        number, _, text = change.partition("=")
        if int(number) < len(self.state.settings.seats):
            self.state.settings.change_seat(int(number), Seat(None, clean_name(text)))

    def _add_seat(self, _: str) -> None:
        settings, say = self.state.settings, self.state.effects.say
        if len(settings.seats) < (most := settings.house_table().rules.table_sizes[-1]):
            settings.seats += (Seat("normal"),)
            say(f"Seat {len(settings.seats)} added.")
        else:
            say(f"A table has at most {most} seats.")

    def _remove_seat(self, number: str) -> None:
        settings, effects = self.state.settings, self.state.effects
        if len(settings.seats) > settings.house_table().rules.table_sizes[0]:
            settings.seats = tuple(s for n, s in enumerate(settings.seats) if str(n) != number)
            effects.say(f"Seat {int(number) + 1} removed.")
            effects.ask("focus", "#add-seat")

    actions = {
        "new-game": _play,
        "rule": _set_rule,
        "seat-kind": _set_seat_kind,
        "seat-name": _set_seat_name,
        "add-seat": _add_seat,
        "remove-seat": _remove_seat,
    }


def _page(state: State) -> Node:
    table = state.settings.house_table()
    presets = {name: title for name, (title, _) in table.rules.preset_changes.items()}
    presets["custom"] = "Custom"
    is_full = len(table.seats) == table.rules.table_sizes[-1]
    rules = el(
        "section.card",
        el("h2", "Rules"),
        radios("Preset", "set", "preset", presets, state.settings["preset"]),
        el("div.fields", [_option(table.rules, name) for name in table.rules.options()]),
        el("p.quiet.small", words_type(table.rules.game).options_note),
    )
    seats = el(
        "section.card",
        el("h2", "Seats"),
        el("ol.seating", [_seat(table, number) for number in range(len(table.seats))]),
        el(
            "p.quiet.small",
            f"People share this device. Names have up to {LONGEST_NAME} characters.",
        ),
        button("Add a seat", "add-seat", id="add-seat", aria_disabled=is_full and "true"),
    )
    is_refused = False
    try:
        table.check()
        verdict = el("p.quiet", table.describe(), id="verdict")
    except RefusedError as refusal:
        # Play raises the same words as an alert, and one copy is enough.
        is_raised = state.error == str(refusal)
        is_refused = not is_raised
        verdict = el("p.problem", None if is_raised else str(refusal), id="verdict")
    go = el(
        "div.go",
        el("div", verdict, aria_live="polite"),
        button("Play", "new-game", kind="primary.large"),
    )
    both = el("div.pair", rules, seats)
    return html.screen("house", "House rules", "home", both, go, data_refused=is_refused)


def _option(rules: GameRules, name: str) -> Node:
    option, menu, value = rules.options()[name], rules.menu(name), getattr(rules, name)
    texts = {one: _UNSET if one is None else option.write(one) for one in menu}
    labels = {texts[one]: label for one, label in menu.items()}
    return select(option.label, "rule", name, labels, texts.get(value, _UNSET))


def _seat(table: Table, number: int) -> Node:
    seat, name = table.seats[number], table.names()[number]
    box = el(
        "input",
        type="text",
        name=number,
        value=seat.name,
        placeholder=name,
        dir="auto",
        autocomplete="off",
        maxlength=LONGEST_TYPED_NAME,
        data_change="seat-name",
    )
    remove = [el("span", "×", aria_hidden="true"), spoken(f"Remove seat {number + 1}")]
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
