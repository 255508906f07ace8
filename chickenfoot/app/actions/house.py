"""Editing the house rules and the seats."""

from dataclasses import replace
from typing import Any

from chickenfoot.app.errors import RefusedError
from chickenfoot.app.links import number_or_word
from chickenfoot.app.state import State
from chickenfoot.app.table import SEAT_KINDS, Seat, clean_name
from chickenfoot.engine.rules import PLAYERS


def set_rule(state: State, change: str) -> None:
    name, _, text = change.partition("=")
    settings = state.settings
    rules = settings.house_table().rules
    changes: dict[str, Any] = {name: None if text == "all" else number_or_word(text)}
    if name == "top" and rules.round_count > int(text):
        changes["rounds"] = None
    try:
        settings.custom_rules = replace(rules, **changes)
    except ValueError as error:
        raise RefusedError(f"That rule cannot be used: {error}.") from None
    settings.choose("preset", "custom")


def set_seat_kind(state: State, change: str) -> None:
    number, _, letter = change.partition("=")
    if int(number) < len(state.settings.seats):
        name = state.settings.seats[int(number)].name
        state.settings.change_seat(int(number), Seat(SEAT_KINDS[letter], name))


def set_seat_name(state: State, change: str) -> None:
    """A name that is too long is kept, so that the table is refused until it is shortened."""
    number, _, text = change.partition("=")
    if int(number) < len(state.settings.seats):
        state.settings.change_seat(int(number), Seat(None, clean_name(text)))


def add_seat(state: State, _: str) -> None:
    if len(state.settings.seats) < PLAYERS[-1]:
        state.settings.seats += (Seat("normal"),)
        state.effects.say(f"Seat {len(state.settings.seats)} added.")
    else:
        state.effects.say(f"A table has at most {PLAYERS[-1]} seats.")


def remove_seat(state: State, number: str) -> None:
    seats = state.settings.seats
    if len(seats) > PLAYERS[0]:
        state.settings.seats = tuple(s for n, s in enumerate(seats) if str(n) != number)
        state.effects.say(f"Seat {int(number) + 1} removed.")
        state.effects.ask("focus", "#add-seat")
