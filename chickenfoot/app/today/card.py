"""The week at a glance, and the start screen's way in to Today."""

from chickenfoot.app.kit.dates import WEEKDAYS
from chickenfoot.app.kit.html import Node, el, spoken
from chickenfoot.app.model.streak import day_number
from chickenfoot.app.storage.profile import Profile
from chickenfoot.language import Phrase, tr
from chickenfoot.phrases import listed

# By whether the puzzle is done, and the deal.
_LINES = {
    # For translators: this and the next three are one small line under "Today", on the start
    # screen.
    (False, False): Phrase("A two-minute puzzle, and the daily deal"),
    (True, False): Phrase("You solved today’s puzzle"),
    (False, True): Phrase("You played today’s deal"),
    (True, True): Phrase("You did the puzzle and the deal"),
}


def card(profile: Profile, game: str) -> Node:
    today = profile.today
    answer = profile.answers.on(game, today)
    line = _LINES[bool(answer and answer.is_solved), today in profile.stats(game).days]
    return el(
        "button.button.card.today",
        el("b", tr("Today")),
        el("small", f" {line()}"),
        week(profile),
        type="button",
        id="today-card",
        data_action="today",
    )


def week(profile: Profile) -> Node:
    """The build knows no date, and gets seven plain discs."""
    now = day_number(profile.today) if profile.today else None
    numbers = range(now - (now - 1) % 7, now - (now - 1) % 7 + 7) if now else range(-7, 0)
    runs = profile.streak.runs[-7:]
    days = dict(zip(WEEKDAYS, numbers, strict=True))
    lit = [day for day in days if any(days[day] in run.span for run in runs)]
    discs = [
        el("i", day.initial(), data_lit=day in lit, data_now=days[day] == now, aria_hidden="true")
        for day in days
    ]
    # For translators: {days} is a list such as "Monday and Friday".
    told = tr("This week you played on {days}.", days=listed([day.name() for day in lit]))
    return el("span.week", discs, spoken(f" {told}") if lit else None)
