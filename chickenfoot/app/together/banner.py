"""The one thing about the other devices that most needs saying, with what can be done about it."""

from typing import NamedTuple

from chickenfoot.app.kit.html import Node, button, el
from chickenfoot.app.kit.names import shown_name
from chickenfoot.app.model.sight import Sight
from chickenfoot.app.together import seats
from chickenfoot.app.together.member import SENDING, Member
from chickenfoot.language import tr
from chickenfoot.phrases import listed


class Banner(NamedTuple):
    text: str
    buttons: tuple[Node, ...] = ()
    is_trouble: bool = False

    def view(self) -> Node:
        words = el("p", self.text, role="alert" if self.is_trouble else None)
        kind = "div.message.problem" if self.is_trouble else "div.message"
        message = el(kind, words, [*self.buttons])
        return el("section.messages.banner", message, id="banner", aria_label=tr("The table"))


def at_the_table(member: Member, sight: Sight, trouble: str, *, is_overdue: bool) -> Banner | None:
    game, ticket, names = member.game, member.ticket, sight.table.shown_names()
    if text := what_was_lost(member):
        return Banner(text, (_ok(),), True)
    if trouble:
        return Banner(trouble, (_alone(),) * (not sight.outcome), True)
    if is_overdue and member.link == SENDING:
        return Banner(
            tr("This is slow to reach the others. The page keeps trying."), (_alone(),), True
        )
    for seat in sorted(seats.away(ticket.log, game).intersection(sight.held)):
        text = (
            tr("A computer is playing {name}’s seat.", name=names[seat])
            if len(sight.held) > 1
            else tr("A computer is playing your seat.")
        )
        # For translators: "it" is the seat.
        return Banner(text, (button(tr("Take it back"), "claim", game.people[seat]),))
    if news := [say() for say in member.news.values() if say]:
        return Banner(" ".join(news), (_ok(),))
    if gone_on := have_gone_on(member, sight):
        return Banner(gone_on)
    if is_overdue and sight.awaited is not None:
        more = button(tr("Seats"), "players", aria_haspopup="dialog")
        return Banner(tr("Still waiting for {name}.", name=names[sight.awaited]), (more, _ok()))
    return None


def what_was_lost(member: Member) -> str:
    if not (member.match and member.ticket.lost):
        return ""
    whose = listed([shown_name(one, member.match.table.names()) for one in member.ticket.lost])
    return tr(
        "The game went two ways at once, so a move by {names} has been taken back.", names=whose
    )


def have_gone_on(member: Member, sight: Sight) -> str:
    """While a result is being read."""
    if sight.outcome and member.ticket.log.games[-1].number > member.game.number:
        return tr("A new game has begun.")
    if sight.seen.outcome and len(member.game.moves) > sight.round_index + 1:
        return tr("The next round has begun.")
    return ""


def _ok() -> Node:
    return button(tr("OK"), "noted")


def _alone() -> Node:
    return button(tr("Finish here"), "alone", aria_haspopup="dialog")
