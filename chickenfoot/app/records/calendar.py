"""The calendar of daily deals."""

from datetime import date, timedelta

from chickenfoot.app.kit import dates, html
from chickenfoot.app.kit.actions import action
from chickenfoot.app.kit.html import Node, button, el, spoken
from chickenfoot.app.model.daily import Day, about_par, against_par, daily_table, lead_on_par
from chickenfoot.app.session.pars import Daily
from chickenfoot.app.session.state import Page, Screen, State
from chickenfoot.engine import GameRules
from chickenfoot.games import TITLES
from chickenfoot.language import tr, tr_in, tr_n
from chickenfoot.phrases import capitalized, numbered, ordinal

_MONTHS_BACK = 12  # All of which fit in the days that are kept.


class Calendar(Screen):
    def __init__(self, state: State, game: str) -> None:
        super().__init__(state, game)
        self._rules, self._back = daily_table(game).rules, 0

    def dailies(self) -> list[Daily]:
        month = self._first.isoformat()[:7]
        return [(self.game, day) for day in self._days if day.startswith(month)]

    def view(self) -> Page:
        today = date.fromisoformat(self.state.profile.today)
        first = self._first
        start = first - timedelta(first.isoweekday() % 7)
        weeks = [[start + timedelta(7 * week + n) for n in range(7)] for week in range(6)]
        rows = [
            el(
                "tr",
                [
                    el("td", self._day(one, today) if one.month == first.month else None)
                    for one in week
                ],
            )
            for week in weeks
            if first.month in (week[0].month, week[-1].month)
        ]
        heads = [
            el("th", el("span", day.short(), aria_hidden="true"), spoken(day.name()), scope="col")
            for day in (dates.WEEKDAYS[one.weekday()] for one in weeks[0])
        ]
        turning = el(
            "div.months",
            _turn("‹", tr("Earlier month"), 1, self._back < _MONTHS_BACK),
            el("h2", self._month, id="month"),
            _turn("›", tr("Later month"), -1, self._back > 0),
        )
        grid = el(
            "table.calendar",
            el("thead", el("tr", heads)),
            el("tbody", rows),
            aria_labelledby="month",
        )
        about = (
            tr(
                "Tap a day to play its {game} deal. Only today’s counts for a streak.",
                game=TITLES[self.game](),
            ),
            about_par(self._rules),
            # For translators: as well as par, or better.
            tr("A star shows that you did as well."),
        )
        played = [self._result(day) for _, day in sorted(self.dailies(), reverse=True)]
        results = (
            el("section.card", el("h2", tr("Your results")), el("ul.past", played))
            if played
            else None
        )
        both = el(
            "div.pair", el("section.card", turning, grid, el("p.quiet", " ".join(about))), results
        )
        return Page(html.screen("calendar", tr("Daily deals"), "up", both))

    @property
    def _first(self) -> date:
        """Of the month that is shown."""
        today = date.fromisoformat(self.state.profile.today)
        year, month = divmod(12 * today.year + today.month - 1 - self._back, 12)
        return date(year, month + 1, 1)

    @property
    def _month(self) -> str:
        return capitalized(dates.month_and_year(self._first))

    @property
    def _days(self) -> dict[str, Day]:
        return self.state.profile.stats(self.game).days

    @property
    def _begun(self) -> set[str | None]:
        matches = self.state.profile.matches.items()
        return {match.deal_day for slot, match in matches if slot.game == self.game}

    def _result(self, day: str) -> Node:
        name = capitalized(dates.month_and_day(date.fromisoformat(day)))
        told = result_words(self._days[day], self._rules)
        return el("li", el("p", el("b", name), el("small", f" {told}")))

    def _day(self, day: date, today: date) -> Node:
        number, result = str(day.day), self._days.get(day.isoformat())
        if day > today:
            return el("span.quiet", number)
        label, about = [el("span", number)], dates.month_and_year(day)
        if day == today:
            about += ", " + tr("today")
        if result:
            par = result.par
            has_star = par is not None and lead_on_par(result.total, par, self._rules) >= 0
            place = numbered(result.place)
            label.append(el("small", place, el("i.star") if has_star else None, aria_hidden="true"))
            about += f": {result_words(result, self._rules)}"
        elif day.isoformat() in self._begun:
            # For translators: under a day's number in the calendar, with room for about 6 letters.
            label.append(el("small", " " + tr_in("a daily deal", "begun")))
        return button(
            [*label, spoken(f" {about}")],
            "daily",
            day.isoformat(),
            data_place=result and result.place,
            aria_current=day == today and "date",
        )

    @action("month")
    def _turn_page(self, months: str) -> None:
        self._back = min(max(0, self._back + int(months)), _MONTHS_BACK)
        self.state.effects.say(f"{self._month}.")


def result_words(day: Day, rules: GameRules) -> str:
    place = tr_n(
        "{ordinal} with {count} point",
        "{ordinal} with {count} points",
        day.total,
        ordinal=ordinal(day.place),
    )
    facts = [capitalized(place)]
    if day.par is not None:
        facts.append(against_par(day.total, day.par, rules))
    return ", ".join([*facts, *[tr("helped")] * day.helped, *[tr("played later")] * day.is_late])


def _turn(sign: str, name: str, months: int, is_on: bool) -> Node:
    label = [el("span", sign, aria_hidden="true"), spoken(name)]
    return button(label, "month", months, aria_disabled=not is_on and "true")
