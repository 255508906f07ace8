"""The cards of the coach's screen."""

from collections.abc import Mapping
from typing import NamedTuple

from chickenfoot.app.kit import tiles
from chickenfoot.app.kit.html import Node, button, el
from chickenfoot.app.model.flocks import FLOCKS
from chickenfoot.app.model.notebook import KEPT_PUZZLES, Notebook
from chickenfoot.bots.contrasts import Habit
from chickenfoot.coach.habits import Trend, costliest_habits, improved_habits
from chickenfoot.language import tr, tr_n

_MOST_DOTS = 40


class Progress(NamedTuple):
    """Through the games that are being gone over. Each number counts from 1."""

    game: int
    games: int
    round: int

    def __str__(self) -> str:
        return tr(
            "Going over game {game} of {games}, round {round}…",
            game=self.game,
            games=self.games,
            round=self.round,
        )


def habits(book: Notebook, known: Mapping[str, Habit], progress: Progress | None) -> Node:
    games = [{name: one.chances.get(name, ()) for name in known} for one in book.games]
    found = [_fault(trend, known[trend.habit]) for trend in costliest_habits(games)]
    found += [_gain(trend, known[trend.habit]) for trend in improved_habits(games)]
    nothing = (
        tr_n(
            "No habit stands out in the {count} game that the coach has seen.",
            "No habit stands out in the {count} games that the coach has seen.",
            len(games),
        )
        if games
        else tr("Finish a game, and the coach will look for what costs you most.")
    )
    return el(
        "section.card",
        el("header.tutor", tiles.bird(FLOCKS["expert"].leader), el("h2", tr("Your habits"))),
        el("ul.habits", found) if found else None,
        el("p.quiet", str(progress), id="studying") if progress else None,
        None if found or progress else el("p", nothing),
        id="habits",
    )


def puzzles(book: Notebook, *, is_seeding: bool) -> Node:
    told = (
        tr_n(
            "{count} puzzle from your own games. Each comes back until you solve it at the first "
            "try, and up to {most} are kept.",
            "{count} puzzles from your own games. Each comes back until you solve it at the first "
            "try, and up to {most} are kept.",
            len(book.puzzles),
            most=KEPT_PUZZLES,
        )
        if book.puzzles
        else tr("Your own clear mistakes come back here. Until then, try some from other games.")
    )
    label = tr("Setting one up…") if is_seeding else tr("Find the better play")
    return el(
        "section.card",
        el("h2", tr("Puzzles")),
        button(label, "puzzle", kind="primary.large", id="puzzle"),
        el("p", told),
        el("p.quiet", tr("Solved so far: {number}.", number=book.solved)) if book.solved else None,
        id="puzzles",
    )


def _fault(trend: Trend, habit: Habit) -> Node:
    dots = [el("i", data_missed=bool(cost)) for cost in trend.recent]
    cost = tr_n(
        "That cost about {count} point.", "That cost about {count} points.", sum(trend.recent)
    )
    return el(
        "li",
        el("h3", f"{habit.fault()}: {_tally(trend)}."),
        el("span.chances", dots, aria_hidden="true") if len(dots) <= _MOST_DOTS else None,
        el("p", f"{cost} {habit.advice()}"),
    )


def _gain(trend: Trend, habit: Habit) -> Node:
    # For translators: {tally} is as in "2 of your last 8 chances", and {count} is of earlier ones.
    told = tr_n(
        "You missed {tally}, after {misses} of the {count} before.",
        "You missed {tally}, after {misses} of the {count} before.",
        len(trend.earlier),
        tally=_tally(trend),
        misses=trend.earlier_misses,
    )
    if not trend.misses:
        told = tr_n(
            "You missed none of your last {recent} chances, after {misses} of the {count} before.",
            "You missed none of your last {recent} chances, after {misses} of the {count} before.",
            len(trend.earlier),
            recent=len(trend.recent),
            misses=trend.earlier_misses,
        )
    return el("li.improved", el("h3", habit.skill()), el("p", told))


def _tally(trend: Trend) -> str:
    return tr_n(
        "{misses} of your last {count} chance",
        "{misses} of your last {count} chances",
        len(trend.recent),
        misses=trend.misses,
    )
