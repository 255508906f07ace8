"""Passing a deal on: as a link, with a result, or as a challenge."""

from functools import partial

from chickenfoot.app.kit.errors import RefusedError
from chickenfoot.app.kit.html import Node, button, el, name_box
from chickenfoot.app.kit.names import clean_name, too_long
from chickenfoot.app.model.challenge import Card, verdict
from chickenfoot.app.model.daily import against_par
from chickenfoot.app.model.match import Match
from chickenfoot.app.model.stats import Result
from chickenfoot.app.play.sitting import Sitting
from chickenfoot.games import TITLES
from chickenfoot.phrases import counted


def open_dialog(play: Sitting, _: str) -> None:
    play.state.open_dialog("share", "Share", lambda: _share_body(play))


def open_challenge(play: Sitting, number: str) -> None:
    """With the number of a friend's challenge, it is the answer to that."""
    if _may_challenge(play.playing()):
        body = partial(_challenge_body, play, number, play.state.settings.name)
        play.state.open_dialog("challenge", "Your answer" if number else "Challenge", body)


def sign(play: Sitting, typed: str) -> None:
    """A name that is too long is kept, so that it can be shortened."""
    play.state.settings.name = clean_name(typed)


def copy(play: Sitting, which: str) -> None:
    if not which.startswith("challenge"):
        play.state.effects.ask("copy", _texts(play).get(which, ""))
    elif problem := too_long(play.state.settings.name):
        raise RefusedError(problem)
    elif _may_challenge(play.playing()):
        play.state.effects.ask("copy", _challenge_text(play, which.removeprefix("challenge")))


def _rival(play: Sitting, number: str) -> Card | None:
    return {str(n): rival for n, rival in enumerate(play.playing().challenges)}.get(number)


def _may_challenge(match: Match) -> bool:
    return match.game.is_over and match.table.you is not None and not match.is_practice


def _link(play: Sitting, *cards: Card) -> str:
    from chickenfoot.app.model import links  # Loaded on first use, for a quicker start.

    fragment, address = links.write(play.playing(), *cards), play.state.address
    return f"{address}#{fragment}" if address else fragment


def _heading(match: Match) -> list[str]:
    title, day = TITLES[match.slot.game], match.deal_day
    table = match.table.describe().removeprefix(f"{title}: ")
    return [f"{title} daily {day}" if day else title, table]


def _texts(play: Sitting) -> dict[str, str]:
    """The result is for a friend who has yet to play: it names no tile and no round's score."""
    match, link = play.playing(), _link(play)
    if not match.game.is_over or match.is_practice:
        return {"link": link}
    result, par = Result.of(match), play.par
    told = [str(result)]
    if result.total is not None and match.deal_day:
        told = [
            f"{result.standing} with {counted(result.total, 'point')}" + " (helped)" * match.helped
        ]
        if par is not None:
            told.append(against_par(result.total, par, match.table.rules).capitalize())
    way = "Play the same deal" if play.state.address else "Play the same deal with this code"
    return {"link": link, "result": "\n".join([*_heading(match), *told, f"{way}: {link}"])}


def _share_body(play: Sitting) -> list[Node]:
    kind = "link" if play.state.address else "code"
    how = "opens" if play.state.address else "uses Enter a code on the start screen with"
    return [el("p", f"Anyone who {how} this {kind} gets the same deal and the same rules.")] + [
        _to_copy(which, text, f"Copy the {kind if which == 'link' else which}")
        for which, text in _texts(play).items()
    ]


def _to_copy(which: str, text: str, label: str) -> Node:
    shown = el("p.shared", text, id=f"shared-{which}")
    return el("div.stack", shown, button(label, "copy", which, "primary", data_copy=text))


def _challenge_text(play: Sitting, number: str) -> str:
    match = play.playing()
    own = play.driver.sight.card._replace(name=play.state.settings.name)
    rival, rules = _rival(play, number), match.table.rules
    lines = [*_heading(match), f"{own.called('I')} scored {own.summary(rules)}."]
    if rival:
        lines.append(verdict(rules, (rival, own), (rival.called("You"), own.called("I"))))
    way = "See how we compare" if rival else "Can you do better with the same tiles?"
    how = " Use Enter a code with this:" if not play.state.address else ""
    link = _link(play, rival, own) if rival else _link(play, own)
    return "\n".join([*lines, f"{way}{'.' * bool(rival)}{how} {link}"])


def _challenge_body(play: Sitting, number: str, first_name: str) -> list[Node]:
    """The text follows the name as it is typed, so that the button has it before it is tapped."""
    name, rival = play.state.settings.name, _rival(play, number)
    box = name_box(None, "name", first_name, autocomplete="nickname", data_live="sign")
    about = (
        f"Paste this into a message, and {rival.called('your friend')} will see both your scores."
        if rival
        else "Paste this into a message. Your friend gets the same tiles and opponents, sees how "
        "you compare after each round, and can send an answer back."
    )
    problem = too_long(name)
    label = "Copy the answer" if rival else "Copy the challenge"
    said = None if problem == play.state.error else problem
    text = None if problem else _challenge_text(play, number)
    return [
        el("p", about),
        el("label.field", el("span", "Your name, if you like"), box),
        el("div", el("p.message.problem", said) if said else None, aria_live="polite"),
        # The button comes first, so that it stays put when a name makes the text longer.
        button(label, "copy", f"challenge{number}", "primary", id="copy-challenge", data_copy=text),
        *[el("p.shared", text, id="shared-challenge")] * bool(text),
    ]
