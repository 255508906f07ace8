"""The start screen."""

from chickenfoot.app.match import SLOTS, Match
from chickenfoot.app.state import State
from chickenfoot.app.views import tiles
from chickenfoot.app.views.html import Node, button, el, radios
from chickenfoot.app.wording.keeping import offline
from chickenfoot.app.wording.narration import round_title
from chickenfoot.app.wording.phrases import counted, listed, names
from chickenfoot.app.wording.results import short_result
from chickenfoot.bots import LEVELS

_CHOICES = (
    ("Opponents", "opponents", {"1": "One", "2": "Two", "3": "Three"}),
    ("Level", "level", {level: level.title() for level in LEVELS}),
    ("Game", "length", {"quick": "Quick: 4 rounds", "full": "Full: 13 rounds"}),
)
_FOOT = ((3, 9), (9, 9), (9, 5), (9, 12), (9, 2))


def screen(state: State) -> Node:
    settings, matches = state.settings, state.profile.matches
    unfinished = [matches[s] for s in SLOTS if s in matches and not matches[s].game.is_over]
    hero = el(
        "header.hero",
        el("div.emblem", [tiles.lying(*halves) for halves in _FOOT], aria_hidden="true"),
        el("div", el("h1", "Chicken Foot"), el("p", "Dominoes. Free, and yours to keep.")),
    )
    new = el(
        "div.card.new",
        [radios(legend, "set", name, labels, settings[name]) for legend, name, labels in _CHOICES],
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


def focus(state: State) -> str:
    matches = state.profile.matches
    unfinished = (s for s in SLOTS if s in matches and not matches[s].game.is_over)
    return next((f"continue-{slot}" for slot in unfinished), "play")


def offline_status(state: State) -> Node:
    words = offline(has_copy=state.has_offline_copy)
    return el("p.offline.site-only", words, role="status", data_ready=state.has_offline_copy)


def _last_result(state: State) -> Node | None:
    """The way back to the sheet of the last game finished, while that game is in its slot."""
    finished = {m.id: m for m in state.profile.matches.values() if m.game.is_over}
    for past in reversed(state.profile.stats.past):
        if match := finished.get(str(past.save.get("id"))):
            label = f"Last game: {short_result(match)}"
            return button(label, "last-result", match.slot, "plain", id="last-result")
    return None


def _continue(match: Match) -> Node:
    others = [name for seat, name in enumerate(names(match.table)) if seat != match.table.you]
    company = f"daily deal of {match.daily}" if match.daily else f"with {listed(others)}"
    label = [el("span", "Continue"), el("small", f" {round_title(match)}, {company}")]
    return button(label, "continue", match.slot, "primary.large", id=f"continue-{match.slot}")


def _daily_label(state: State) -> list[Node]:
    today = state.profile.today
    last, days = state.profile.stats.daily.on(today)
    news = f" {'done, ' * (last == today)}{counted(days, 'day')} running"
    return [el("span", "Daily deal"), *([el("small", news)] if days else [])]
