"""The calendar of daily deals."""

from datetime import date, timedelta

from chickenfoot.app.kit import html
from chickenfoot.app.kit.actions import action
from chickenfoot.app.kit.html import Node, button, el, spoken
from chickenfoot.app.model.daily import Day, about_par, against_par, daily_table, lead_on_par
from chickenfoot.app.session.pars import Daily
from chickenfoot.app.session.state import Page, Screen, State
from chickenfoot.engine import GameRules
from chickenfoot.games import TITLES
from chickenfoot.phrases import counted, ordinal

_MONTHS_BACK = 12  # All of which fit in the days that are kept.
_PLACES = {1: "1st", 2: "2nd", 3: "3rd"}


class Calendar(Screen):
    def __init__(self, state: State, game: str) -> None:
        super().__init__(state, game)
        self._rules, self._back = daily_table(game).rules, 0

    def dailies(self) -> list[Daily]:
        return [(self.game, day) for day in self._days if day.startswith(f"{self._first:%Y-%m}")]

    def view(self) -> Page:
        today = date.fromisoformat(self.state.profile.today)
        first, name = self._first, f"{self._first:%B %Y}"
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
            el("th", el("span", day[:2], aria_hidden="true"), spoken(day), scope="col")
            for day in (f"{one:%A}" for one in weeks[0])
        ]
        turning = el(
            "div.months",
            _turn("‹", "Earlier month", 1, self._back < _MONTHS_BACK),
            el("h2", name, id="month"),
            _turn("›", "Later month", -1, self._back > 0),
        )
        grid = el(
            "table.calendar",
            el("thead", el("tr", heads)),
            el("tbody", rows),
            aria_labelledby="month",
        )
        about = el(
            "p.quiet",
            f"Tap a day to play its {TITLES[self.game]} deal. Only today’s counts for a streak. "
            f"{about_par(self._rules)} A star shows that you did as well.",
        )
        played = [
            el("li", el("p", el("b", f"{first:%B} {int(day[-2:])}"), el("small", f" {told}")))
            for _, day in sorted(self.dailies(), reverse=True)
            for told in [result_words(self._days[day], self._rules)]
        ]
        results = (
            el("section.card", el("h2", "Your results"), el("ul.past", played)) if played else None
        )
        both = el("div.pair", el("section.card", turning, grid, about), results)
        return Page(html.screen("calendar", "Daily deals", "up", both))

    @property
    def _first(self) -> date:
        """Of the month that is shown."""
        today = date.fromisoformat(self.state.profile.today)
        year, month = divmod(12 * today.year + today.month - 1 - self._back, 12)
        return date(year, month + 1, 1)

    @property
    def _days(self) -> dict[str, Day]:
        return self.state.profile.stats(self.game).days

    @property
    def _begun(self) -> set[str | None]:
        matches = self.state.profile.matches.items()
        return {match.deal_day for slot, match in matches if slot.game == self.game}

    def _day(self, day: date, today: date) -> Node:
        number, result = str(day.day), self._days.get(day.isoformat())
        if day > today:
            return el("span.quiet", number)
        label, about = [el("span", number)], ", today" * (day == today)
        if result:
            par = result.par
            has_star = par is not None and lead_on_par(result.total, par, self._rules) >= 0
            place = _PLACES.get(result.place, f"{result.place}th")
            label.append(el("small", place, el("i.star") if has_star else None, aria_hidden="true"))
            about += f": {result_words(result, self._rules)}"
        elif day.isoformat() in self._begun:
            label.append(el("small", " begun"))
        return button(
            [*label, spoken(f" {day:%B %Y}{about}")],
            "daily",
            day.isoformat(),
            data_place=result and result.place,
            aria_current=day == today and "date",
        )

    @action("month")
    def _turn_page(self, months: str) -> None:
        self._back = min(max(0, self._back + int(months)), _MONTHS_BACK)
        self.state.effects.say(f"{self._first:%B %Y}.")


def result_words(day: Day, rules: GameRules) -> str:
    facts = [f"{ordinal(day.place).capitalize()} with {counted(day.total, 'point')}"]
    if day.par is not None:
        facts.append(against_par(day.total, day.par, rules))
    return ", ".join([*facts, *["helped"] * day.helped, *["played later"] * day.is_late])


def _turn(sign: str, name: str, months: int, is_on: bool) -> Node:
    label = [el("span", sign, aria_hidden="true"), spoken(name)]
    return button(label, "month", months, aria_disabled=not is_on and "true")
