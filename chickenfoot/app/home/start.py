"""The start screen, which deals the default game, and the lobby of each other game."""

from chickenfoot import games
from chickenfoot.app.kit import tiles
from chickenfoot.app.kit.actions import action
from chickenfoot.app.kit.html import Node, button, el, radios
from chickenfoot.app.model.daily import daily_table
from chickenfoot.app.model.match import Match
from chickenfoot.app.model.settings import opponents_option
from chickenfoot.app.model.stats import Result
from chickenfoot.app.model.table import Table
from chickenfoot.app.session.saving import offline_status
from chickenfoot.app.session.state import Page, Screen, State
from chickenfoot.app.table.pacing import PAUSE_MS
from chickenfoot.bots.levels import LEVELS
from chickenfoot.engine import GameRules
from chickenfoot.phrases import counted, listed, rounded

_OPPONENTS = {"1": "One", "2": "Two", "3": "Three"}
# Allowances for a person who is in no hurry.
_OWN_TURN_SECONDS = 5
_RESULT_SECONDS = 15
_CODE = button("Enter a code", "code", kind="link", aria_haspopup="dialog", data_types=True)
_MORE = el(
    "div.more-ways",
    button("Help", "help", aria_haspopup="dialog", data_early="help"),
    button("Stats", "stats"),
    button("Settings", "settings", aria_haspopup="dialog"),
)


class Start(Screen):
    way_back = ""

    def view(self) -> Page:
        return Page(_start_page(self.state), _first_button(_unfinished(self.state)), is_kept=True)

    def look(self) -> object:
        return self.state.has_offline_copy


class Lobby(Screen):
    way_back = "home"

    def view(self) -> Page:
        focus = _first_button(_unfinished(self.state, self.game))
        return Page(_lobby_page(self.state, self.game), focus)

    @action("style")
    def _set_style(self, change: str) -> None:
        self.state.settings.choose_preset(self.game, change.partition("=")[2])


@action("game")
def open_lobby(state: State, game: str) -> None:
    if game in games.POSTERS:
        state.show(Lobby(state, game))
        state.effects.say(f"{games.TITLES[game]}.")


def _unfinished(state: State, game: str | None = None) -> list[Match]:
    matches = state.profile.matches.items()
    return [
        match for slot, match in matches if game in (None, slot.game) and not match.game.is_over
    ]


def _first_button(unfinished: list[Match]) -> str:
    return f"continue-{unfinished[0].slot}" if unfinished else "play"


def minutes(table: Table) -> int:
    """About how long a standard game takes at the normal pace, to the nearest five."""
    seats = len(table.seats)
    lap = _OWN_TURN_SECONDS + (seats - 1) * PAUSE_MS["normal"] / 1000
    rounds, turns = table.rules.usual_length(seats)
    return 5 * rounded(rounds * (turns / seats * lap + _RESULT_SECONDS) / 300)


def _start_page(state: State) -> Node:
    footer = el(
        "footer",
        _CODE,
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
    others = el("div.posters", [_poster(game) for game in games.POSTERS if game != games.DEFAULT])
    ways = _ways_in(state, games.DEFAULT, _unfinished(state))
    menu = el("div.menu", ways, others, _last_result(state), _MORE, footer)
    return el("main.page.start", el("div.welcome", _hero(games.DEFAULT), menu), id="start")


def _lobby_page(state: State, game: str) -> Node:
    ways = _ways_in(state, game, _unfinished(state, game))
    menu = el("div.menu", ways, _MORE, el("footer", _CODE))
    back = button("Back", "home", kind="back")
    return el("main.page.start", back, el("div.welcome", _hero(game), menu), id="lobby")


def _emblem(game: str) -> Node:
    laid = [tiles.lying(*halves) for halves in games.POSTERS[game].emblem]
    return el(f"span.emblem.of-{game}", laid, aria_hidden="true")


def _hero(game: str) -> Node:
    birds = [tiles.bird("hazel"), _emblem(game), tiles.bird("rusty")]
    return el(
        "header.hero",
        el("div.cast", birds, aria_hidden="true"),
        el("h1", games.TITLES[game]),
        el("p", games.POSTERS[game].tagline),
    )


def _poster(game: str) -> Node:
    tagline = el("small", f" {games.POSTERS[game].tagline}")
    return button([el("span", games.TITLES[game]), tagline, _emblem(game)], "game", game, "daily")


def _ways_in(state: State, game: str, unfinished: list[Match]) -> list[Node]:
    settings = state.settings
    table = settings.standard_table(game)
    levels, seats = {level: level.title() for level in LEVELS}, len(table.seats)
    has_partner, level = table.sides.has_partners, levels[settings.level(game)]
    company = (
        f"{level} partner and opponents" if has_partner else counted(seats - 1, f"{level} opponent")
    )
    about = [f" {company} · ", f"{table.words.length()}, about {minutes(table)} minutes"]
    is_mixed = any(match.slot.game != game for match in unfinished)
    again = f"New {games.TITLES[game]} game" if is_mixed else "New game"
    play = button(
        [
            el("span", again if unfinished else "Play"),
            el("small", [el("span", part) for part in about]),
        ],
        "new-game",
        kind="large" if unfinished else "primary.large",
        id="play",
    )
    name = opponents_option(table.rules)
    opponents = radios("Opponents", "set", name, _OPPONENTS, settings[name])
    change = el(
        "details.change",
        el("summary.button", "Change the table"),
        el(
            "div.card",
            None if has_partner else opponents,
            el("div.levels", radios("Level", "set", "level", levels, settings.level(game))),
        ),
    )
    style = settings.style(game)
    if style:
        new = [_styles(table, style), play]
    else:
        new = [play, lengths(games.standard(game), settings["length"])]
    return [
        *map(_continue, unfinished),
        el("div.new", new, id="new"),
        el("div.ways", change, button("House rules", "house"), id="ways"),
        el("div.ways", _together(state), id="together"),
        button([*_daily_label(state, game), tiles.bird("pearl")], "daily", kind="daily"),
    ]


def lengths(full: GameRules, chosen: str) -> Node:
    words = games.words_type(full.game)
    labels = {
        name: words(rules, (), None).length()
        for name, rules in (("quick", full.quick()), ("full", full))
    }
    return radios("Length", "set", "length", labels, chosen)


def _together(state: State) -> list[Node]:
    pad = state.profile.pad
    about = pad.round_title if pad and not pad.is_over else "For real tiles"
    return [
        button([el("span", "Play with family"), el("small", " On this device")], "family"),
        button([el("span", "Score pad"), el("small", f" {about}")], "pad"),
    ]


def _styles(table: Table, chosen: str) -> Node:
    labels = {
        name: [el("b", table.rules.preset_changes[name][0]), el("small", f" {line}")]
        for name, line in table.words.style_lines.items()
    }
    return el("div.styles", radios("Style", "style", "style", labels, chosen))


def _last_result(state: State) -> Node | None:
    """The way back to the sheet of the last game finished, while that game is in its slot."""
    finished = {m.id: m for m in state.profile.matches.values() if m.game.is_over}
    for past in reversed(state.profile.past):
        if match := finished.get(past.id):
            label = f"Last game: {Result.of(match)}"
            return button(label, "last-result", match.slot, id="last-result")
    return None


def _continue(match: Match) -> Node:
    others = [
        name for seat, name in enumerate(match.table.words.names) if seat != match.table.words.you
    ]
    company = f"daily deal of {day}" if (day := match.deal_day) else f"with {listed(others)}"
    game = match.slot.game
    title = "Continue" if game == games.DEFAULT else f"Continue {games.TITLES[game]}"
    label = [el("span", title), el("small", f" {match.round_title}, {company}")]
    return button(label, "continue", match.slot, "primary.large", id=f"continue-{match.slot}")


def _daily_label(state: State, game: str) -> list[Node]:
    today, streak = state.profile.today, state.profile.stats(game).daily
    days = streak.on(today)
    news = f" {'done, ' * streak.has(today)}{counted(days, 'day')} running"
    about = " The same tiles for everyone"
    if state.settings.style(game):  # Which has no say in it.
        about = f" {daily_table(game).words.describe_rules()}, the same for everyone"
    return [el("span", "Daily deal"), el("small", news if days else about)]
