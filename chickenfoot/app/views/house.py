"""The House rules screen."""

from chickenfoot.app.errors import RefusedError
from chickenfoot.app.state import State
from chickenfoot.app.table import LONGEST_NAME, LONGEST_TYPED_NAME, SEAT_LETTERS, Table
from chickenfoot.app.views import html
from chickenfoot.app.views.html import Node, button, el, radios, select, spoken
from chickenfoot.app.wording.phrases import PRESET_NAMES, describe_table
from chickenfoot.engine import Rules
from chickenfoot.engine.rules import CHOICES, PLAYERS

_KINDS = {
    letter: f"{level.title()} computer" if level else "Person"
    for level, letter in SEAT_LETTERS.items()
}


def screen(state: State) -> Node:
    table, presets = state.settings.house_table(), PRESET_NAMES | {"custom": "Custom"}
    is_full = len(table.seats) == PLAYERS[-1]
    rules = el(
        "section.card",
        el("h2", "Rules"),
        radios("Preset", "set", "preset", presets, state.settings["preset"]),
        el("div.fields", _options(table.rules)),
        el("p.quiet.small", "A foot is dead when too few tiles are left to fill its toes."),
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
        verdict = el("p.quiet", describe_table(table), id="verdict")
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


def _options(rules: Rules) -> list[Node]:
    def numbers(name: str, pattern: str) -> dict[str, str]:
        return {str(value): pattern.format(value) for value in CHOICES[name]}

    rounds = {str(n): str(n) for n in range(1, rules.top + 1)} | {"all": f"All {rules.top + 1}"}
    opening = {"set-aside": "Set aside", "holder": "Holder lays it"}
    dead_foot = {"block": "Blocks play", "close": "Is closed"}
    chosen_rounds = "all" if rules.round_count > rules.top else rules.rounds
    return [
        select(label, "rule", name, labels, getattr(rules, name))
        for label, name, labels in (
            ("Set", "top", numbers("top", "Double-{}")),
            ("Legs", "legs", numbers("legs", "{}")),
            ("Tiles each", "hand_size", numbers("hand_size", "{}")),
            ("The 0-0 scores", "double_blank", numbers("double_blank", "{}")),
            ("Center double", "opening", opening),
            ("A dead foot", "dead_foot", dead_foot),
        )
    ] + [select("Rounds", "rule", "rounds", rounds, chosen_rounds)]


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
        el("p.hen", name)
        if seat.level
        else el("label.field", el("span", "Name", spoken(f" for seat {number + 1}")), box),
        button(remove, "remove-seat", number) if len(table.seats) > PLAYERS[0] else None,
        data_computer=bool(seat.level),
    )
