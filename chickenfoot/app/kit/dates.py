"""Dates, as they are written in the language in use. `strftime` knows only the system's."""

from typing import TYPE_CHECKING, NamedTuple

from chickenfoot.language import Phrase, tr

if TYPE_CHECKING:
    from datetime import date  # Most starts never need it.


class Weekday(NamedTuple):
    name: Phrase
    short: Phrase
    initial: Phrase


WEEKDAYS = (
    # For translators: each day has its name as it is written within a sentence, two letters for
    # the head of a calendar's column, and one letter for a small disc.
    Weekday(Phrase("Monday"), Phrase("Mo", context="Monday"), Phrase("M", context="Monday")),
    Weekday(Phrase("Tuesday"), Phrase("Tu", context="Tuesday"), Phrase("T", context="Tuesday")),
    Weekday(
        Phrase("Wednesday"), Phrase("We", context="Wednesday"), Phrase("W", context="Wednesday")
    ),
    Weekday(Phrase("Thursday"), Phrase("Th", context="Thursday"), Phrase("T", context="Thursday")),
    Weekday(Phrase("Friday"), Phrase("Fr", context="Friday"), Phrase("F", context="Friday")),
    Weekday(Phrase("Saturday"), Phrase("Sa", context="Saturday"), Phrase("S", context="Saturday")),
    Weekday(Phrase("Sunday"), Phrase("Su", context="Sunday"), Phrase("S", context="Sunday")),
)
_MONTHS = (
    # For translators: the months, as they are written within a date.
    Phrase("January"),
    Phrase("February"),
    Phrase("March"),
    Phrase("April"),
    Phrase("May"),
    Phrase("June"),
    Phrase("July"),
    Phrase("August"),
    Phrase("September"),
    Phrase("October"),
    Phrase("November"),
    Phrase("December"),
)


def month_and_year(day: "date") -> str:
    return tr("{month} {year}", month=_month(day), year=day.year)


def month_and_day(day: "date") -> str:
    return tr("{month} {day}", month=_month(day), day=day.day)


def with_weekday(day: "date") -> str:
    weekday = WEEKDAYS[day.weekday()].name()
    return tr("{weekday}, {month} {day}", weekday=weekday, month=_month(day), day=day.day)


def with_year(day: "date") -> str:
    return tr("{month} {day}, {year}", month=_month(day), day=day.day, year=day.year)


def in_figures(day: str) -> str:
    """A day as it is stored, such as 2026-12-25."""
    year, month, number = day.split("-")
    # For translators: a date in figures. The month and the day have two each.
    return tr("{year}-{month}-{day}", year=year, month=month, day=number)


def _month(day: "date") -> str:
    return _MONTHS[day.month - 1]()
