"""Starting and continuing games. Links are loaded only when there is one, for a quicker start."""

from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from chickenfoot.app.home.fetching import together
from chickenfoot.app.kit.actions import Trait, action
from chickenfoot.app.kit.errors import RefusedError
from chickenfoot.app.kit.html import el, text_box
from chickenfoot.app.model.challenge import MOST_CHALLENGES, Contest
from chickenfoot.app.model.daily import daily_code, daily_table, is_in_time
from chickenfoot.app.model.match import Match
from chickenfoot.app.model.slots import SLOTS, Slot
from chickenfoot.app.model.table import Table
from chickenfoot.app.play import moments
from chickenfoot.app.play.screen import PlayScreen, sit_down
from chickenfoot.app.play.views import challenge
from chickenfoot.app.session.replacing import make_room
from chickenfoot.app.session.state import Dialog, State
from chickenfoot.bots.levels import LEVELS
from chickenfoot.language import Phrase, tr, tr_n

if TYPE_CHECKING:
    from chickenfoot.app.model.links import Link


@action("step-to", Trait.POSITIONAL)
def step_to(state: State, level: str) -> None:
    """Take up a suggestion: the same table at another level, which Play then deals too."""
    if (match := state.screen.match) and level in LEVELS:
        state.settings.choose_level(match.slot.game, level)
        start(state, Match.new(Table.solo(match.table.rules, match.game.players - 1, level)))


@action("continue last-result")
def continue_game(state: State, slot: str) -> None:
    if slot in SLOTS and (match := state.profile.matches.get(SLOTS[slot])):
        if match.ticket:
            together(state, lambda ways: ways.resume(state, SLOTS[slot]))
        else:
            state.show(sit_down(state, match))


@action("daily", Trait.POSITIONAL, Trait.DEALS)
def daily_game(state: State, day: str) -> None:
    """A past day's deal is an ordinary game, which leaves today's and the streak alone. So is a
    friend's from a zone that is ahead, and it is found here when its day comes."""
    today, game = state.profile.today, state.screen.game
    day = day or today
    kept = (state.profile.matches.get(Slot(game, kind)) for kind in ("daily", "solo"))
    if found := next((match for match in kept if match and match.deal_day == day), None):
        state.show(sit_down(state, found))
    elif day <= today:
        daily = today if day == today else None
        start(state, Match.new(daily_table(game), daily_code(day), daily=daily))


@action("replay-game", Trait.WEIGHTY)
def replay_game(state: State) -> None:
    if match := state.screen.match:
        again = Match.new(match.table, match.game.code)
        again.challenges = match.challenges
        start(state, again)


def open_link(state: State, fragment: str) -> None:
    from chickenfoot.app.model import links

    if links.is_link(fragment):
        _follow(state, links.read(fragment), fragment)


def open_code(state: State, text: str) -> None:
    from chickenfoot.app.model import links

    table = state.settings.setup(state.screen.game).table(state.profile.family.has_open_hands)
    _follow(state, links.read_typed(text, table), "")


def start(state: State, match: Match, link: "Link | None" = None, fragment: str = "") -> None:
    def begin() -> None:
        match.helped = state.profile.has_played(match)
        state.profile.keep(match)
        state.effects.say(tr("New game. {round}.", round=match.round_title))
        _open(state, match, link, fragment).player.perform(moments.DEAL)

    make_room(state, match, begin)


def _follow(state: State, link: "Link", fragment: str) -> None:
    if link.challenge and link.answer:
        contest = Contest(link.table.key, link.code, link.challenge, link.answer)
        state.profile.keep_contest(link.table.rules.game, contest)
        body = challenge.answered(link.table, link.challenge, link.answer)
        state.dialog = Dialog("answered", Phrase("Their answer"), lambda: body, is_from_a_link=True)
        return
    kept = [one for one in state.profile.matches.values() if link.is_for(one) and not one.ticket]
    if kept:
        # The same deal can be in two slots: the daily one, and again as a replay.
        here = next((match for match in kept if match.slot == state.settings.place), kept[0])
        _open(state, here, link, fragment)
        return
    today, daily = state.profile.today, daily_table(link.table.rules.game)
    is_daily = link.code == daily_code(today) and link.table.key == daily.key
    table = _with_known_names(state, link.table)
    start(state, Match.new(table, link.code, daily=today if is_daily else None), link, fragment)


def _with_known_names(state: State, table: Table) -> Table:
    own = state.settings.setup(table.rules.game).seats
    for seats in (state.profile.family.seats, state.settings.company, own):
        if (remembered := table._replace(seats=seats)).letters == table.letters:
            with suppress(RefusedError):
                remembered.check()
                return remembered
    return table


def _open(state: State, match: Match, link: "Link | None", fragment: str) -> PlayScreen:
    if link and (not fragment or fragment != state.settings.link):
        for name, value in link.preferences.items():
            state.settings.choose(name, value)
    friend = link.challenge if link and link.challenge not in match.challenges else None
    own = match.card._replace(name=state.settings.name) if friend else None
    if friend and not (match.game.is_over and friend == own):  # A sender may try their own link.
        if len(match.challenges) >= MOST_CHALLENGES:
            raise RefusedError(
                tr_n(
                    "This game has {count} challenge, and can take no more.",
                    "This game has {count} challenges, and can take no more.",
                    MOST_CHALLENGES,
                )
            )
        state.profile.keep_challenge(match, friend)
    state.set_link(fragment)
    state.show(play := sit_down(state, match))
    if friend and not match.game.is_over:
        day, today = match.deal_day, state.profile.today
        early = day if day and day != today and is_in_time(day, today) else None
        body = partial(challenge.invitation, match.table, friend, early)
        state.open_dialog("invitation", Phrase("A challenge"), body)
    return play


@action("code")
def _ask_for_a_code(state: State) -> None:
    label = tr("Paste a shared code or link, or make up a word")
    _ask_for(state, tr("Enter a code"), label, tr("Play this deal"), "open-code")


@action("invitation")
def _ask_for_an_invitation(state: State) -> None:
    # For translators: "it" is the invitation.
    _ask_for(
        state, tr("An invitation"), tr("Paste the invitation"), tr("Open it"), "open-invitation"
    )


def _ask_for(state: State, title: str, label: str, verb: str, submit: str) -> None:
    box = text_box(autofocus=True, autocapitalize="off", enterkeyhint="go")
    form = el(
        "form.stack",
        el("label.field", el("span", label), box),
        el("button.button.primary", verb, type="submit"),
        data_submit=submit,
    )
    state.open_dialog("code", title, lambda: [form])
