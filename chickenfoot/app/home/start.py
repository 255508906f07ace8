"""The start screen."""

from chickenfoot import games
from chickenfoot.app.kit import tiles
from chickenfoot.app.kit.html import Node, button, el, radios
from chickenfoot.app.model.match import Match
from chickenfoot.app.model.stats import Result
from chickenfoot.app.model.table import Table
from chickenfoot.app.play.pacing import PAUSE_MS
from chickenfoot.app.session.keeping import offline_status
from chickenfoot.app.session.state import Screen, State
from chickenfoot.bots.levels import LEVELS
from chickenfoot.phrases import counted, listed, rounded

_EMBLEM = ((9, 9), (9, 5), (9, 3), (9, 2))
_OPPONENTS = {"1": "One", "2": "Two", "3": "Three"}
# Allowances for a person who is in no hurry.
_OWN_TURN_SECONDS = 5
_RESULT_SECONDS = 15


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


def minutes(table: Table) -> int:
    """About how long a standard game takes at the normal pace, to the nearest five."""
    seats = len(table.seats)
    lap = _OWN_TURN_SECONDS + (seats - 1) * PAUSE_MS["normal"] / 1000
    seconds = table.words.turns_a_round[seats] / seats * lap + _RESULT_SECONDS
    return 5 * rounded((table.rules.round_count or 0) * seconds / 300)


def _page(state: State) -> Node:
    settings, unfinished = state.settings, _unfinished(state)
    table, full = settings.standard_table(), games.standard()
    lengths = {
        name: table._replace(rules=rules).words.length()
        for name, rules in (("quick", full.quick()), ("full", full))
    }
    levels = {level: level.title() for level in LEVELS}
    hero = el(
        "header.hero",
        el(
            "div.cast",
            tiles.bird("hazel"),
            el("div.emblem", [tiles.lying(*halves) for halves in _EMBLEM]),
            tiles.bird("rusty"),
            aria_hidden="true",
        ),
        el("h1", "Chicken Foot"),
        el("p", "Every double sprouts a foot. Lowest total wins."),
    )
    company = counted(len(table.seats) - 1, f"{levels[settings['level']]} opponent")
    about = [f" {company} · ", f"{table.words.length()}, about {minutes(table)} minutes"]
    play = button(
        [
            el("span", "New game" if unfinished else "Play"),
            el("small", [el("span", part) for part in about]),
        ],
        "new-game",
        kind="large" if unfinished else "primary.large",
        id="play",
    )
    change = el(
        "details.change",
        el("summary.button", "Change the table"),
        el(
            "div.card",
            radios("Opponents", "set", "opponents", _OPPONENTS, settings["opponents"]),
            radios("Level", "set", "level", levels, settings["level"]),
        ),
    )
    new = el(
        "div.new", play, radios("Length", "set", "length", lengths, settings["length"]), id="new"
    )
    more = [
        button("Help", "help", aria_haspopup="dialog", data_early="help"),
        button("Stats", "stats"),
        button("Settings", "settings", aria_haspopup="dialog"),
    ]
    footer = el(
        "footer",
        button("Enter a code", "code", kind="link", aria_haspopup="dialog"),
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
    ways = el("div.ways", change, button("House rules", "house"), id="ways")
    daily = button([*_daily_label(state), tiles.bird("pearl")], "daily", kind="daily")
    menu = el(
        "div.menu", resume, new, ways, daily, _last_result(state), el("div.more-ways", more), footer
    )
    return el("main.page.start", el("div.welcome", hero, menu), id="start")


def _last_result(state: State) -> Node | None:
    """The way back to the sheet of the last game finished, while that game is in its slot."""
    finished = {m.id: m for m in state.profile.matches.values() if m.game.is_over}
    for past in reversed(state.profile.past):
        if match := finished.get(str(past.save.get("id"))):
            label = f"Last game: {Result.of(match)}"
            return button(label, "last-result", match.slot, id="last-result")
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
    return [el("span", "Daily deal"), el("small", news if days else " The same tiles for everyone")]
