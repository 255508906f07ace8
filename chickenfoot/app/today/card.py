"""The week at a glance, and the start screen's way in to Today."""

from chickenfoot.app.kit.html import Node, el, spoken
from chickenfoot.app.model.streak import day_number
from chickenfoot.app.storage.profile import Profile
from chickenfoot.phrases import listed

_DAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
# By whether the puzzle is done, and the deal.
_LINES = {
    (False, False): "A two-minute puzzle, and the daily deal",
    (True, False): "You solved today’s puzzle",
    (False, True): "You played today’s deal",
    (True, True): "You did the puzzle and the deal",
}


def card(profile: Profile, game: str) -> Node:
    today = profile.today
    answer = profile.answers.on(game, today)
    line = _LINES[bool(answer and answer.is_solved), today in profile.stats(game).days]
    return el(
        "button.button.card.today",
        el("b", "Today"),
        el("small", f" {line}"),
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
    days = dict(zip(_DAYS, numbers, strict=True))
    lit = [name for name in days if any(days[name] in run.span for run in runs)]
    discs = [
        el("i", name[0], data_lit=name in lit, data_now=days[name] == now, aria_hidden="true")
        for name in days
    ]
    return el(
        "span.week", discs, spoken(f" This week you played on {listed(lit)}.") if lit else None
    )
