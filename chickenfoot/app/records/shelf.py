"""The shelf of trophies, earned and yet to earn."""

from datetime import date

from chickenfoot.app.kit import html
from chickenfoot.app.kit.html import Node, button, el, spoken
from chickenfoot.app.kit.medals import medal
from chickenfoot.app.model.feats import trophies
from chickenfoot.app.model.trophies import Earned, Shelf
from chickenfoot.app.session.state import Page, Screen
from chickenfoot.games import TITLES
from chickenfoot.games.feats import Trophy

_SHOWN = 5
_ABOUT = (
    "Trophies are given at the end of a game that you play by yourself against the birds, with "
    "no help."
)


class ShelfScreen(Screen):
    def view(self) -> Page:
        shelf = self.state.profile.shelf
        games = [None, *sorted(TITLES, key=lambda game: game != self.game)]
        groups = el("div.shelves", [_group(shelf, game) for game in games])
        return Page(
            html.screen("trophies", "Trophies", "up", el("p", _count(shelf), f" {_ABOUT}"), groups)
        )


def card(shelf: Shelf) -> Node:
    """The way to the shelf, with the latest trophies on it."""
    every = _every()
    names = sorted(every, key=lambda name: _day(shelf.earned.get(name)), reverse=True)
    medals = [medal(every[name].emblem, is_earned=name in shelf.earned) for name in names[:_SHOWN]]
    return el(
        "section.card",
        el("div", el("h2", "Trophies"), el("p.quiet", _count(shelf))),
        el("div.medals", medals),
        button("See the trophies", "trophies"),
        id="trophy-card",
    )


def _every() -> dict[str, Trophy]:
    return {name: one for game in (None, *TITLES) for name, one in trophies(game).items()}


def _day(earned: Earned | None) -> str:
    return earned.day if earned else ""


def _count(shelf: Shelf) -> str:
    every = _every()
    if count := len(every.keys() & shelf.earned):
        return f"You have earned {count} of {len(every)}."
    return f"There are {len(every)} to earn."


def _group(shelf: Shelf, game: str | None) -> Node:
    entries = [_entry(name, one, shelf.earned.get(name)) for name, one in trophies(game).items()]
    return el("section.card", el("h2", TITLES[game]() if game else "Any game"), el("ul", entries))


def _entry(name: str, trophy: Trophy, earned: Earned | None) -> Node:
    if earned:
        day = date.fromisoformat(earned.day)
        told = [
            el("span", f" {trophy.feat}"),
            el("small", f" Earned on {day:%B} {day.day}, {day.year}."),
        ]
    else:
        told = [el("span.quiet", f" {trophy.task}"), spoken(" It is yet to be earned.")]
    words = el("p", el("b", trophy.title), told)
    return el(
        "li.trophy-line", medal(trophy.emblem, is_earned=bool(earned)), words, id=f"trophy-{name}"
    )
