"""Starting and continuing games. Links are loaded only when there is one, for a quicker start."""

from functools import partial
from typing import TYPE_CHECKING

from chickenfoot.app.kit.errors import RefusedError
from chickenfoot.app.kit.html import Node, el
from chickenfoot.app.model.daily import daily_code, daily_table
from chickenfoot.app.model.match import Match
from chickenfoot.app.model.slots import SLOTS, Slot, named
from chickenfoot.app.model.table import Table
from chickenfoot.app.play.screen import Play
from chickenfoot.app.session.state import Actions, Question, State

if TYPE_CHECKING:
    from chickenfoot.app.model.links import Link


def new_game(state: State, _: str) -> None:
    """Deal at the table that is on screen."""
    match, table = state.screen.playing(), state.settings.standard_table(state.screen.game())
    if match and not match.daily and not match.is_practice:
        table = match.table
    start(state, Match.new(table))


def continue_game(state: State, slot: Slot | None) -> None:
    if slot and (match := state.profile.matches.get(slot)):
        state.show(Play(state, match))


def daily_game(state: State, _: str) -> None:
    today, game = state.profile.today, state.screen.game()
    kept = state.profile.matches.get(Slot(game, "daily"))
    if kept and kept.daily == today:
        state.show(Play(state, kept))
    else:
        start(state, Match.new(daily_table(game), daily_code(today), daily=today))


def replay_game(state: State, _: str) -> None:
    if match := state.screen.playing():
        start(state, Match.new(match.table, match.game.code))


def open_link(state: State, fragment: str) -> None:
    from chickenfoot.app.model import links

    if links.is_link(fragment):
        _follow(state, links.read(fragment), fragment)


def open_code(state: State, text: str) -> None:
    from chickenfoot.app.model import links

    _follow(state, links.read_typed(text, state.settings.standard_table(state.screen.game())), "")


def start(state: State, match: Match, link: "Link | None" = None, fragment: str = "") -> None:
    """Ask first, if that would replace a game in progress."""

    def begin() -> None:
        match.helped = state.profile.has_played(match)
        if old and old.game.rounds[0].history:
            state.settings.remember_deal(named(old.slot.game, old.game.code))
        state.profile.keep(match)
        state.effects.say(f"New game. {match.round_title}.")
        _sit_down(state, match, link, fragment).show_deal()

    old = state.profile.matches.get(match.slot)
    if old and not old.game.is_over:
        details = [
            f"Your {old.slot.title}, in {old.round_title.lower()}, will be lost.",
            old.table.describe(),
        ]
        again = partial(start, state, match, link, fragment)
        title, yes = "Start a new game?", "Start the new game"
        state.ask(Question(title, details, yes, begin, parts=(str(match.slot),), ask_again=again))
    else:
        begin()


def _follow(state: State, link: "Link", fragment: str) -> None:
    kept = [match for match in state.profile.matches.values() if link.is_for(match)]
    if kept:
        # The same deal can be in two slots: the daily one, and again as a replay.
        here = next((match for match in kept if match.slot == state.settings.place), kept[0])
        _sit_down(state, here, link, fragment)
        return
    today, daily = state.profile.today, daily_table(link.table.rules.game)
    is_daily = link.code == daily_code(today) and link.table.key == daily.key
    table = _with_known_names(state, link.table)
    start(state, Match.new(table, link.code, daily=today if is_daily else None), link, fragment)


def _with_known_names(state: State, table: Table) -> Table:
    remembered = Table(table.rules, state.settings.seated)
    try:
        remembered.check()
    except RefusedError:
        return table
    return remembered if remembered.letters == table.letters else table


def _sit_down(state: State, match: Match, link: "Link | None", fragment: str) -> Play:
    if link and (not fragment or fragment != state.settings.link):
        for name, value in link.preferences.items():
            state.settings.choose(name, value)
    state.set_link(fragment)
    state.show(play := Play(state, match))
    return play


def _code_form() -> list[Node]:
    box = el(
        "input",
        type="text",
        autofocus=True,
        autocomplete="off",
        autocapitalize="off",
        spellcheck="false",
    )
    form = el(
        "form.stack",
        el("label.field", el("span", "Paste a shared code or link, or make up a word"), box),
        el("button.button.primary", "Play this deal", type="submit"),
        data_submit="open-code",
    )
    return [form]


ACTIONS: Actions = {
    "new-game": new_game,
    "continue": lambda state, name: continue_game(state, SLOTS.get(name)),
    "last-result": lambda state, name: continue_game(state, SLOTS.get(name)),
    "daily": daily_game,
    "replay-game": replay_game,
    "code": lambda state, _: state.open_dialog("code", "Enter a code", _code_form),
    "open-code": open_code,
}
