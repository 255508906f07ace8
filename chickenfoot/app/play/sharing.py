"""Passing a deal on."""

from chickenfoot.app.kit.html import Node, button, el
from chickenfoot.app.model.match import Match
from chickenfoot.app.model.stats import Result
from chickenfoot.app.play.sitting import Sitting
from chickenfoot.games import TITLES


def open_dialog(play: Sitting, _: str) -> None:
    play.state.open_dialog("share", "Share", lambda: _body(play.playing(), play.state.address))


def copy(play: Sitting, which: str) -> None:
    play.state.effects.ask("copy", _texts(play.playing(), play.state.address).get(which, ""))


def _texts(match: Match, address: str | None) -> dict[str, str]:
    """The result is for a friend who has yet to play: it names no tile and no round's score."""
    from chickenfoot.app.model import links  # Loaded on first use, for a quicker start.

    link = f"{address}#{links.write(match)}" if address else links.write(match)
    if not match.game.is_over or match.is_practice:
        return {"link": link}
    title = TITLES[match.slot.game]
    lines = [
        f"{title} daily {match.daily}" if match.daily else title,
        match.table.describe().removeprefix(f"{title}: "),
        str(Result.of(match)),
        f"Play the same deal: {link}" if address else f"Play the same deal with this code: {link}",
    ]
    return {"link": link, "result": "\n".join(lines)}


def _body(match: Match, address: str | None) -> list[Node]:
    kind = "link" if address else "code"
    how = "opens" if address else "uses Enter a code on the start screen with"
    return [el("p", f"Anyone who {how} this {kind} gets the same deal and the same rules.")] + [
        el(
            "div.stack",
            el("p.shared", text, id=f"shared-{which}"),
            button(f"Copy the {kind if which == 'link' else which}", "copy", which, "primary"),
        )
        for which, text in _texts(match, address).items()
    ]
