"""The start screen."""

from chickenfoot import games
from chickenfoot.app.kit import tiles
from chickenfoot.app.kit.html import Node, button, el, radios
from chickenfoot.app.model.match import Match
from chickenfoot.app.model.stats import Result
from chickenfoot.app.model.table import Table
from chickenfoot.app.session.keeping import offline_status
from chickenfoot.app.session.state import Screen, State
from chickenfoot.bots.levels import LEVELS
from chickenfoot.phrases import counted, listed

_EMBLEM = ((3, 9), (9, 9), (9, 5), (9, 12), (9, 2))


class Start(Screen):
    way_back = ""

    def view(self) -> Node:
        return _page(self.state)

    def focus(self) -> str:
        return next((f"continue-{match.slot}" for match in _unfinished(self.state)), "play")

    def is_kept(self) -> bool:
        return True

    def look(self) -> object:
        return self.state.has_offline_copy


def _unfinished(state: State) -> list[Match]:
    return [match for match in state.profile.matches.values() if not match.game.is_over]


def _page(state: State) -> Node:
    settings, unfinished, full = state.settings, _unfinished(state), games.standard()
    lengths = {
        name: f"{name.title()}: {Table.solo(rules, 1, 'normal').words.length()}"
        for name, rules in (("quick", full.quick()), ("full", full))
    }
    choices = (
        ("Opponents", "opponents", {"1": "One", "2": "Two", "3": "Three"}),
        ("Level", "level", {level: level.title() for level in LEVELS}),
        ("Game", "length", lengths),
    )
    hero = el(
        "header.hero",
        el("div.emblem", [tiles.lying(*halves) for halves in _EMBLEM], aria_hidden="true"),
        el("div", el("h1", "Chicken Foot"), el("p", "Dominoes. Free, and yours to keep.")),
    )
    new = el(
        "div.card.new",
        [radios(legend, "set", name, labels, settings[name]) for legend, name, labels in choices],
        button(
            "New game" if unfinished else "Play",
            "new-game",
            kind="large" if unfinished else "primary.large",
            id="play",
        ),
        id="new",
    )
    more = [
        button(_daily_label(state), "daily"),
        button("House rules", "house"),
        button("Stats", "stats"),
        button("Help", "help", aria_haspopup="dialog", data_early="help"),
        button("Settings", "settings", aria_haspopup="dialog"),
        button("Enter a code", "code", aria_haspopup="dialog"),
    ]
    footer = el(
        "footer",
        button("Backup", "backup", kind="link", aria_haspopup="dialog"),
        el(
            "a.site-only",
            "Download to play offline",
            href="chickenfoot.html",
            download=True,
            data_browser="game",
        ),
        el("button.button.link", "Licenses", type="button", data_browser="licenses"),
        offline_status(state),
    )
    resume = [*map(_continue, unfinished)]
    menu = el("div.menu", resume, new, el("div.more-ways", more), _last_result(state), footer)
    return el("main.page.start", el("div.welcome", hero, menu), id="start")


def _last_result(state: State) -> Node | None:
    """The way back to the sheet of the last game finished, while that game is in its slot."""
    finished = {m.id: m for m in state.profile.matches.values() if m.game.is_over}
    for past in reversed(state.profile.past):
        if match := finished.get(str(past.save.get("id"))):
            label = f"Last game: {Result.of(match)}"
            return button(label, "last-result", match.slot, "plain", id="last-result")
    return None


def _continue(match: Match) -> Node:
    others = [name for seat, name in enumerate(match.table.words.names) if seat != match.table.you]
    company = f"daily deal of {match.daily}" if match.daily else f"with {listed(others)}"
    game = match.slot.game
    title = "Continue" if game == games.DEFAULT else f"Continue {games.TITLES[game]}"
    label = [el("span", title), el("small", f" {match.round_title}, {company}")]
    return button(label, "continue", match.slot, "primary.large", id=f"continue-{match.slot}")


def _daily_label(state: State) -> list[Node]:
    today = state.profile.today
    last, days = state.profile.stats(games.DEFAULT).daily.on(today)
    news = f" {'done, ' * (last == today)}{counted(days, 'day')} running"
    return [el("span", "Daily deal"), *([el("small", news)] if days else [])]
