"""The start screen: a tab for each game, and one gold button."""

from chickenfoot import games
from chickenfoot.app.kit import tiles
from chickenfoot.app.kit.actions import action
from chickenfoot.app.kit.dates import in_figures
from chickenfoot.app.kit.html import Node, button, el, spoken
from chickenfoot.app.model.match import Match
from chickenfoot.app.model.setup import Setup
from chickenfoot.app.model.table import Table, name_computers, name_people, words_for
from chickenfoot.app.session.state import Page, Screen, State
from chickenfoot.app.table.pacing import COMPUTER_TURN_MS
from chickenfoot.app.today.card import card
from chickenfoot.language import tr, tr_n
from chickenfoot.phrases import PLAYERS, listed, rounded

# Allowances for a person who is in no hurry.
_OWN_TURN_SECONDS = 5
_HANDOVER_SECONDS = 4
_RESULT_SECONDS = 15
_MOST_FACES = 3


class Start(Screen):
    way_back = ""

    def view(self) -> Page:
        state, game = self.state, self.game
        setup, matches = state.settings.setup(game), unfinished(state, game)
        begun = [match for match in matches if match.held and match.is_going]
        menu = el(
            "div.menu",
            _ways_in(state, setup, begun),
            _table(setup),
            el("div.ways", _together(matches), _pad(state)),
            card(state.profile, game),
        )
        welcome = el("div.welcome", _tabs(state, game), _hero(game), menu, _footer())
        focus = f"continue-{begun[0].slot}" if begun else "play"
        return Page(el("main.page.start", welcome, id="start"), focus, is_kept=True)


@action("game")
def open_tab(state: State, game: str) -> None:
    if game in games.POSTERS:
        state.turn_to(game)
        if state.depth:
            state.go_home()
        state.effects.say(f"{games.TITLES[game]()}.")


def unfinished(state: State, game: str) -> list[Match]:
    """The first is Continue's. A game in company is also under Play together, and a daily deal
    under Today, so that none is ever out of reach."""
    matches = (one for one in state.profile.matches.values() if one.slot.game == game)
    going = (one for one in matches if one.is_going or one.is_gathering)
    return sorted(going, key=lambda one: bool(one.daily))


def minutes(table: Table) -> int:
    """About how long a game takes at the normal pace: over seven minutes, to the nearest five."""
    seats, people = len(table.seats), len(table.people)
    own = _OWN_TURN_SECONDS + _HANDOVER_SECONDS * table.is_company
    lap = people * own + (seats - people) * COMPUTER_TURN_MS / 1000
    rounds, turns = table.rules.usual_length(seats)
    exact = rounds * (turns / seats * lap + _RESULT_SECONDS) / 60
    return 5 * rounded(exact / 5) if exact > 7 else max(2, rounded(exact))


def continue_button(match: Match, kind: str) -> Node:
    words = words_for(match.table, match.held)
    others = [name for seat, name in enumerate(words.names) if seat != words.you]
    # For translators: these two follow the round and a comma, under Continue.
    company = tr("with {names}", names=listed(others))
    company = tr("daily deal of {day}", day=in_figures(day)) if (day := match.deal_day) else company
    about = f"{tr('Game over') if match.game.is_over else match.round_title}, {company}"
    about = tr("Waiting for players") if match.is_gathering else about
    label = [el("span", tr("Continue")), el("small", f" {about}")]
    return button(label, "continue", match.slot, kind, id=f"continue-{match.slot}")


def _tabs(state: State, chosen: str) -> Node:
    # For translators: spoken after the name of a game's tab.
    waiting = [el("i"), spoken(f", {tr('has a game in progress')}")]
    tabs = [
        button(
            [
                el("span", poster.tab()),
                *waiting * (game != chosen and bool(unfinished(state, game))),
            ],
            "game",
            game,
            aria_pressed=str(game == chosen).lower(),
        )
        for game, poster in games.POSTERS.items()
    ]
    return el("nav.tabs", tabs, aria_label=tr("Games"))


def _footer() -> Node:
    return el(
        "footer.ways",
        button(tr("Help"), "help", aria_haspopup="dialog"),
        button(tr("Stats"), "stats"),
        button(tr("Settings"), "settings", aria_haspopup="dialog"),
    )


def _hero(game: str) -> Node:
    laid = [tiles.lying(*halves) for halves in games.POSTERS[game].emblem]
    cast = [tiles.bird("hazel"), el(f"span.emblem.of-{game}", laid), tiles.bird("rusty")]
    return el(
        "header.hero",
        el("div.cast", cast, aria_hidden="true"),
        el("h1", games.TITLES[game]()),
        el("p", games.POSTERS[game].tagline()),
    )


def _ways_in(state: State, setup: Setup, matches: list[Match]) -> list[Node]:
    """The lesson is offered until it has been taken, or a game has."""
    if matches:
        again = button(tr("New game"), "new-game", kind="link", id="play")
        return [continue_button(matches[0], "primary.large"), again]
    table, game = setup.table(), setup.custom.game
    label = [el("span", tr("Play"))]
    if len(table.seats) in table.rules.table_sizes:
        about = tr_n("about {count} minute", "about {count} minutes", minutes(table))
        label.append(el("small", f" {about}"))
    is_new = not (state.profile.stats(game).games or f"{game}:lesson" in state.settings.seen)
    offer = button(tr("New to it? Learn in 90 seconds"), "lesson", game, "link", id="learn")
    return [button(label, "new-game", kind="primary.large", id="play"), *[offer] * is_new]


def _table(setup: Setup) -> Node:
    table, rules = setup.table(), setup.rules
    shown = [bird for seat, bird in enumerate(table.birds()) if [seat] != table.people]
    about = f"{setup.presets[setup.preset]} · {rules.name_length(setup.length)}"
    label = [
        el("span.faces", [*map(tiles.bird, shown[:_MOST_FACES])]),
        el("span", _company(table), el("small", f" {about}")),
        el(
            "span",
            el("span", tr("Change"), aria_hidden="true"),
            spoken(f" {tr('Change the table')}"),
        ),
    ]
    return button(label, "setup", kind="lineup", id="lineup")


def _company(table: Table) -> str:
    count, level = len(table.seats) - len(table.people), table.level
    if table.is_company:
        people = name_people(len(table.people))
        computers = tr_n("{count} computer", "{count} computers", count)
        return f"{people}, {computers}" if count else people
    if level:
        return name_computers(count, level, has_partners=table.sides.has_partners)
    if table.sides.has_partners:
        return PLAYERS(count)
    return tr_n("{count} opponent", "{count} opponents", count)


def _together(matches: list[Match]) -> Node:
    waiting = (one.round_title for one in matches if one.table.is_company and not one.game.is_over)
    # For translators: under Play together, on half of a phone's width.
    about = next(waiting, tr("Near or far"))
    return button([el("span", tr("Play together")), el("small", f" {about}")], "family")


def _pad(state: State) -> Node:
    pad = state.profile.pad
    about = pad.round_title if pad and not pad.is_over else tr("For real tiles")
    return button([el("span", tr("Score pad")), el("small", f" {about}")], "pad")
