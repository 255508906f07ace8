"""Passing a deal on: as a link, with a result, or as a challenge."""

from functools import partial

from chickenfoot.app.kit.actions import action
from chickenfoot.app.kit.html import Node, button, el, name_box
from chickenfoot.app.kit.names import check_lengths, clean_name, too_long
from chickenfoot.app.model.challenge import Card, verdict
from chickenfoot.app.model.daily import against_par
from chickenfoot.app.model.match import Match
from chickenfoot.app.model.stats import Result
from chickenfoot.app.session.state import State
from chickenfoot.games import TITLES
from chickenfoot.phrases import counted


@action("share")
def open_dialog(state: State) -> None:
    if match := state.screen.match:
        state.open_dialog("share", "Share", lambda: _share_body(state, state.screen.match or match))


@action("challenge reply")
def open_challenge(state: State, number: str) -> None:
    """With the number of a friend's challenge, it is the answer to that."""
    if (match := state.screen.match) and _may_challenge(match):
        body = partial(_challenge_body, state, match, number, state.settings.name)
        state.open_dialog("challenge", "Your answer" if number else "Challenge", body)


@action("sign")
def sign(state: State, typed: str) -> None:
    """A name that is too long is kept, so that it can be shortened."""
    state.settings.name = clean_name(typed)


@action("copy")
def copy(state: State, which: str) -> None:
    if not (match := state.screen.match):
        return
    if not which.startswith("challenge"):
        state.effects.ask("copy", _texts(state, match).get(which, ""))
    elif _may_challenge(match):
        check_lengths([state.settings.name])
        state.effects.ask("copy", _challenge_text(state, match, which.removeprefix("challenge")))


def _friend(match: Match, number: str) -> Card | None:
    return {str(n): friend for n, friend in enumerate(match.challenges)}.get(number)


def _may_challenge(match: Match) -> bool:
    return match.game.is_over and not match.table.is_company and not match.is_practice


def _link(state: State, match: Match, *cards: Card) -> str:
    from chickenfoot.app.model import links  # Loaded on first use, for a quicker start.

    fragment = links.write(match, *cards)
    return f"{state.address}#{fragment}" if state.address else fragment


def _heading(match: Match) -> list[str]:
    title, day = TITLES[match.slot.game], match.deal_day
    table = match.table.describe().removeprefix(f"{title}: ")
    return [f"{title} daily {day}" if day else title, table]


def _texts(state: State, match: Match) -> dict[str, str]:
    """The result is for a friend who has yet to play: it names no tile and no round's score."""
    link = _link(state, match)
    if not match.game.is_over or match.is_practice:
        return {"link": link}
    result, par = Result.of(match), state.pars.of(match)
    told = [str(result)]
    if result.total is not None and match.deal_day:
        told = [
            f"{result.standing} with {counted(result.total, 'point')}" + " (helped)" * match.helped
        ]
        if par is not None:
            told.append(against_par(result.total, par, match.table.rules).capitalize())
    way = "Play the same deal" if state.address else "Play the same deal with this code"
    return {"link": link, "result": "\n".join([*_heading(match), *told, f"{way}: {link}"])}


def _share_body(state: State, match: Match) -> list[Node]:
    kind = "link" if state.address else "code"
    how = "opens" if state.address else "uses Enter a code on the start screen with"
    return [el("p", f"Anyone who {how} this {kind} gets the same deal and the same rules.")] + [
        _to_copy(which, text, f"Copy the {kind if which == 'link' else which}")
        for which, text in _texts(state, match).items()
    ]


def _to_copy(which: str, text: str, label: str) -> Node:
    shown = el("p.shared", text, id=f"shared-{which}")
    return el("div.stack", shown, button(label, "copy", which, "primary", data_copy=text))


def _challenge_text(state: State, match: Match, number: str) -> str:
    own = match.card._replace(name=state.settings.name)
    friend, rules = _friend(match, number), match.table.rules
    lines = [*_heading(match), f"{own.called('I')} scored {own.summary(rules)}."]
    if friend:
        lines.append(verdict(rules, (friend, own), (friend.called("You"), own.called("I"))))
    way = "See how we compare" if friend else "Can you do better with the same tiles?"
    how = " Use Enter a code with this:" if not state.address else ""
    link = _link(state, match, friend, own) if friend else _link(state, match, own)
    return "\n".join([*lines, f"{way}{'.' * bool(friend)}{how} {link}"])


def _challenge_body(state: State, match: Match, number: str, first_name: str) -> list[Node]:
    """The text follows the name as it is typed, so that the button has it before it is tapped."""
    name, friend = state.settings.name, _friend(match, number)
    box = name_box(None, "name", first_name, autocomplete="nickname", data_live="sign")
    about = (
        f"Paste this into a message, and {friend.called('your friend')} will see both your scores."
        if friend
        else "Paste this into a message. Your friend gets the same tiles and opponents, sees how "
        "you compare after each round, and can send an answer back."
    )
    problem = too_long(name)
    label = "Copy the answer" if friend else "Copy the challenge"
    said = None if problem == state.error else problem
    text = None if problem else _challenge_text(state, match, number)
    return [
        el("p", about),
        el("label.field", el("span", "Your name, if you like"), box),
        el("div", el("p.message.problem", said) if said else None, aria_live="polite"),
        # The button comes first, so that it stays put when a name makes the text longer.
        button(label, "copy", f"challenge{number}", "primary", id="copy-challenge", data_copy=text),
        *[el("p.shared", text, id="shared-challenge")] * bool(text),
    ]
