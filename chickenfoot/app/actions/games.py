"""Starting, continuing and sharing games."""

from functools import partial

from chickenfoot.app import links
from chickenfoot.app.errors import RefusedError
from chickenfoot.app.match import Match
from chickenfoot.app.play import Play
from chickenfoot.app.state import Question, State
from chickenfoot.app.table import Table
from chickenfoot.app.wording import narration, results
from chickenfoot.app.wording.phrases import SLOT_NAMES, describe_table


def new_game(state: State, _: str) -> None:
    """Deal at the table that is on screen."""
    table, play = state.settings.standard_table(), state.play
    if state.screen == "house":
        table = state.settings.house_table()
    elif play and not play.match.daily and not play.match.is_practice:
        table = play.match.table
    _start(state, Match.new(table))


def continue_game(state: State, slot: str) -> None:
    if match := state.profile.matches.get(slot):
        state.sit_down(match)


def daily_game(state: State, _: str) -> None:
    today, kept = state.profile.today, state.profile.matches.get("daily")
    if kept and kept.daily == today:
        state.sit_down(kept)
    else:
        _start(state, Match.new(links.DAILY_TABLE, links.daily_code(today), daily=today))


def replay_game(state: State, play: Play, _: str) -> None:
    _start(state, Match.new(play.match.table, play.match.game.code))


def open_link(state: State, fragment: str) -> None:
    if links.is_link(fragment):
        _follow(state, links.read(fragment), fragment)


def open_code(state: State, text: str) -> None:
    _follow(state, links.read_typed(text, state.settings.standard_table()), "")


def share_texts(state: State, match: Match) -> dict[str, str]:
    link = f"{state.address}#{links.write(match)}" if state.address else links.write(match)
    texts = {"link": link}
    if match.game.is_over and not match.is_practice:
        invitation = (
            "Play the same deal:" if state.address else "Play the same deal with this code:"
        )
        texts["result"] = f"{results.shared_result(match)}\n{invitation} {link}"
    return texts


def copy(state: State, play: Play, which: str) -> None:
    state.effects.ask("copy", share_texts(state, play.match).get(which, ""))


def _follow(state: State, link: links.Link, fragment: str) -> None:
    kept = [match for match in state.profile.matches.values() if link.is_for(match)]
    if kept:
        # The same deal can be in two slots: the daily one, and again as a replay.
        here = next((match for match in kept if match.slot == state.settings["place"]), kept[0])
        _sit_down(state, here, link, fragment)
        return
    today = state.profile.today
    is_daily = link.code == links.daily_code(today) and link.table.key == links.DAILY_TABLE.key
    match = Match.new(_with_known_names(state, link), link.code, daily=today if is_daily else None)
    _start(state, match, link, fragment)


def _with_known_names(state: State, link: links.Link) -> Table:
    remembered = Table(link.table.rules, state.settings.seated)
    try:
        remembered.check()
    except RefusedError:
        return link.table
    return remembered if remembered.letters == link.table.letters else link.table


def _start(state: State, match: Match, link: links.Link | None = None, fragment: str = "") -> None:
    def begin() -> None:
        match.helped = state.profile.has_played(match.game.code)
        if old and old.game.rounds[0].history:
            state.settings.remember_deal(old.game.code)
        state.profile.keep(match)
        state.effects.say(f"New game. {narration.round_title(match)}.")
        _sit_down(state, match, link, fragment)

    old = state.profile.matches.get(match.slot)
    if old and not old.game.is_over:
        details = [
            f"{SLOT_NAMES[old.slot]}, in {narration.round_title(old).lower()}, will be lost.",
            describe_table(old.table),
        ]
        again = partial(_start, state, match, link, fragment)
        title, yes = "Start a new game?", "Start the new game"
        state.ask(Question(title, details, yes, begin, parts=(match.slot,), ask_again=again))
    else:
        begin()


def _sit_down(state: State, match: Match, link: links.Link | None, fragment: str) -> None:
    if link and (not fragment or fragment != state.settings.link):
        for name, value in link.preferences.items():
            state.settings.choose(name, value)
    state.set_link(fragment)
    state.sit_down(match)
