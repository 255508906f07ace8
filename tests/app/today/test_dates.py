"""Dates in words."""

from datetime import date, timedelta

from chickenfoot.app.kit import dates


def test_in_english_every_day_of_a_year_is_written_as_strftime_has_it():
    for day in (date(2028, 1, 1) + timedelta(number) for number in range(366)):
        assert dates.month_and_year(day) == f"{day:%B %Y}"
        assert dates.month_and_day(day) == f"{day:%B} {day.day}"
        assert dates.with_weekday(day) == f"{day:%A, %B} {day.day}"
        assert dates.with_year(day) == f"{day:%B} {day.day}, {day.year}"


def test_a_weekdays_short_forms_begin_its_name():
    for day in dates.WEEKDAYS:
        assert (day.short(), day.initial()) == (day.name()[:2], day.name()[0])
