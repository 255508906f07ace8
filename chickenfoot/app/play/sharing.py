"""Passing a deal on: as a link, with a result, or as a challenge."""

from functools import partial

from chickenfoot.app.kit.actions import action
from chickenfoot.app.kit.dates import in_figures
from chickenfoot.app.kit.html import Node, button, el, name_box
from chickenfoot.app.kit.names import check_lengths, clean_name, too_long
from chickenfoot.app.model.challenge import A_FRIEND, Card, Role, verdict, with_help
from chickenfoot.app.model.daily import against_par
from chickenfoot.app.model.match import Match
from chickenfoot.app.model.stats import Result
from chickenfoot.app.session import sending
from chickenfoot.app.session.sending import Message
from chickenfoot.app.session.state import State
from chickenfoot.games import TITLES
from chickenfoot.language import Phrase, tr, tr_n
from chickenfoot.phrases import capitalized

# The words that lead up to a link, and to a code.
_PLAY = Phrase("Play the same deal"), Phrase("Play the same deal with Enter a code, in Settings")
_COMPARE = Phrase("See how we compare"), Phrase("See how we compare with Enter a code, in Settings")
_TAKE = Phrase("Take the challenge"), Phrase("Take the challenge with Enter a code, in Settings")


@action("share")
def open_dialog(state: State) -> None:
    """A button that holds its own text has opened the device's share sheet instead."""
    if match := state.screen.match:
        state.open_dialog(
            "share", Phrase("Share"), lambda: _share_body(state, state.screen.match or match)
        )


@action("challenge reply")
def open_challenge(state: State, number: str) -> None:
    """With the number of a friend's challenge, it is the answer to that."""
    if (match := state.screen.match) and _may_challenge(match):
        body = partial(_challenge_body, state, match, number, state.settings.name)
        state.open_dialog("challenge", tr("Your answer") if number else tr("Challenge"), body)


@action("sign")
def sign(state: State, typed: str) -> None:
    """A name that is too long is kept, so that it can be shortened."""
    state.settings.name = clean_name(typed)


@action("copy")
def copy(state: State, which: str) -> None:
    if not (match := state.screen.match):
        return
    if not which.startswith("challenge"):
        state.effects.ask(
            "copy", _link(state, match) if which == "link" else message(state, match).whole
        )
    elif _may_challenge(match):
        check_lengths([state.settings.name])
        state.effects.ask("copy", _challenge(state, match, which.removeprefix("challenge")).whole)


def _friend(match: Match, number: str) -> Card | None:
    return {str(n): friend for n, friend in enumerate(match.challenges)}.get(number)


def _may_challenge(match: Match) -> bool:
    return match.game.is_over and not match.table.is_company and not match.is_practice


def _link(state: State, match: Match, *cards: Card) -> str:
    from chickenfoot.app.model import links  # Loaded on first use, for a quicker start.

    fragment = links.write(match, *cards)
    return f"{state.address}#{fragment}" if state.address else fragment


def _heading(match: Match) -> list[str]:
    title, day = TITLES[match.slot.game](), match.deal_day
    table = match.table.particulars()
    return [tr("{game} daily {day}", game=title, day=in_figures(day)) if day else title, table]


def _lead(state: State, leads: tuple[Phrase, Phrase]) -> str:
    to_a_link, to_a_code = leads
    return to_a_link() if state.address else to_a_code()


def message(state: State, match: Match) -> Message:
    """A result is for a friend who has yet to play: it names no tile and no round's score."""
    invitation = Message(_heading(match), _lead(state, _PLAY), _link(state, match))
    if not match.game.is_over or match.is_practice:
        return invitation
    result, par = Result.of(match), state.pars.of(match)
    told = [str(result)]
    if result.total is not None and match.deal_day:
        # For translators: {standing} is as in "Second of four".
        scored = tr_n(
            "{standing} with {count} point",
            "{standing} with {count} points",
            result.total,
            standing=result.standing,
        )
        told = [with_help(scored, is_helped=match.helped)]
        if par is not None:
            told.append(capitalized(against_par(result.total, par, match.table.rules)))
    return invitation._replace(lines=invitation.lines + told)


def for_a_share_sheet(state: State, match: Match) -> str:
    may_share = state.can_share and (match.game.is_over or not match.ticket)
    return message(state, match).whole if may_share else ""


def _share_body(state: State, match: Match) -> list[Node]:
    told = message(state, match)
    if state.address:
        about = tr("Anyone who has this link gets the same deal and the same rules.")
        label = tr("Copy only the link")
    else:
        about = tr("Anyone who has this code gets the same deal and the same rules.")
        label = tr("Copy only the code")
    return [
        el("p", about),
        sending.preview(state, told),
        sending.buttons(state, told, tr("Copy the message"), "result"),
        button(label, "copy", "link", "link", data_copy=told.link),
    ]


def _challenge(state: State, match: Match, number: str) -> Message:
    own = match.card._replace(name=state.settings.name)
    friend, rules = _friend(match, number), match.table.rules
    lines = [*_heading(match), own.boast(rules, Role.SENDER)]
    if friend:
        lines.append(verdict(rules, (friend, own), (Role.READER, Role.SENDER)))
        return Message(lines, _lead(state, _COMPARE), _link(state, match, friend, own))
    lines.append(tr("Can you do better with the same tiles?"))
    return Message(lines, _lead(state, _TAKE), _link(state, match, own))


def _challenge_body(state: State, match: Match, number: str, first_name: str) -> list[Node]:
    """The text follows the name as it is typed, so that the button has it before it is tapped."""
    name, friend = state.settings.name, _friend(match, number)
    box = name_box(None, "name", first_name, autocomplete="nickname", data_live="sign")
    about = (
        tr("Send this, and {name} will see both your scores.", name=friend.called(A_FRIEND()))
        if friend
        else tr(
            "Your friend gets the same tiles and opponents, sees how you compare after each "
            "round, and can send an answer back."
        )
    )
    problem, told = too_long(name), _challenge(state, match, number)
    label = tr("Copy the answer") if friend else tr("Copy the challenge")
    said = None if problem == state.error else problem
    refused = el("div.actions", button(label, "copy", f"challenge{number}", "primary", id="copy"))
    return [
        el("p", about),
        el("label.field", el("span", tr("Your name, if you like")), box),
        el("div", el("p.message.problem", said) if said else None, aria_live="polite"),
        # The buttons come first, so that they stay put when a name makes the text longer.
        refused if problem else sending.buttons(state, told, label, f"challenge{number}"),
        *[sending.preview(state, told)] * (not problem),
    ]
