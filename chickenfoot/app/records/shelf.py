"""The shelf of trophies, earned and yet to earn."""

from datetime import date

from chickenfoot.app.kit import dates, html
from chickenfoot.app.kit.html import Node, button, el, spoken
from chickenfoot.app.kit.medals import medal
from chickenfoot.app.model.feats import trophies
from chickenfoot.app.model.trophies import Earned, Shelf
from chickenfoot.app.session.state import Page, Screen
from chickenfoot.games import TITLES
from chickenfoot.games.feats import Trophy
from chickenfoot.language import Phrase, tr, tr_n

_SHOWN = 5
_ABOUT = Phrase(
    "Trophies are given at the end of a game that you play by yourself against the birds, with "
    "no help."
)


class ShelfScreen(Screen):
    def view(self) -> Page:
        shelf = self.state.profile.shelf
        games = [None, *sorted(TITLES, key=lambda game: game != self.game)]
        groups = el("div.shelves", [_group(shelf, game) for game in games])
        return Page(
            html.screen(
                "trophies", tr("Trophies"), "up", el("p", _count(shelf), f" {_ABOUT()}"), groups
            )
        )


def card(shelf: Shelf) -> Node:
    """The way to the shelf, with the latest trophies on it."""
    every = _every()
    names = sorted(every, key=lambda name: _day(shelf.earned.get(name)), reverse=True)
    medals = [medal(every[name].emblem, is_earned=name in shelf.earned) for name in names[:_SHOWN]]
    return el(
        "section.card",
        el("div", el("h2", tr("Trophies")), el("p.quiet", _count(shelf))),
        el("div.medals", medals),
        button(tr("See the trophies"), "trophies"),
        id="trophy-card",
    )


def _every() -> dict[str, Trophy]:
    return {name: one for game in (None, *TITLES) for name, one in trophies(game).items()}


def _day(earned: Earned | None) -> str:
    return earned.day if earned else ""


def _count(shelf: Shelf) -> str:
    every = _every()
    if count := len(every.keys() & shelf.earned):
        # For translators: this and the next count trophies.
        return tr_n(
            "You have earned {count} of {total}.",
            "You have earned {count} of {total}.",
            count,
            total=len(every),
        )
    return tr_n("There is {count} to earn.", "There are {count} to earn.", len(every))


def _group(shelf: Shelf, game: str | None) -> Node:
    entries = [_entry(name, one, shelf.earned.get(name)) for name, one in trophies(game).items()]
    return el(
        "section.card", el("h2", TITLES[game]() if game else tr("Any game")), el("ul", entries)
    )


def _entry(name: str, trophy: Trophy, earned: Earned | None) -> Node:
    if earned:
        day = dates.with_year(date.fromisoformat(earned.day))
        told = [
            el("span", f" {trophy.feat}"),
            el("small", " " + tr("Earned on {date}.", date=day)),
        ]
    else:
        told = [el("span.quiet", f" {trophy.task}"), spoken(" " + tr("It is yet to be earned."))]
    words = el("p", el("b", trophy.title), told)
    return el(
        "li.trophy-line", medal(trophy.emblem, is_earned=bool(earned)), words, id=f"trophy-{name}"
    )
