"""The one thing about the other devices that most needs saying, with what can be done about it."""

from typing import NamedTuple

from chickenfoot.app.kit.html import Node, button, el
from chickenfoot.app.kit.names import isolated
from chickenfoot.app.model.sight import Sight
from chickenfoot.app.together import seats
from chickenfoot.app.together.member import SENDING, Member
from chickenfoot.phrases import listed

_OK = button("OK", "noted")
_ALONE = button("Finish here", "alone", aria_haspopup="dialog")


class Banner(NamedTuple):
    text: str
    buttons: tuple[Node, ...] = ()
    is_trouble: bool = False

    def view(self) -> Node:
        words = el("p", self.text, role="alert" if self.is_trouble else None)
        kind = "div.message.problem" if self.is_trouble else "div.message"
        message = el(kind, words, [*self.buttons])
        return el("section.messages.banner", message, id="banner", aria_label="The table")


def at_the_table(member: Member, sight: Sight, trouble: str, *, is_overdue: bool) -> Banner | None:
    game, ticket, names = member.game, member.ticket, [*map(isolated, sight.table.names())]
    if text := what_was_lost(member):
        return Banner(text, (_OK,), True)
    if trouble:
        return Banner(trouble, (_ALONE,) * (not sight.outcome), True)
    if is_overdue and member.link == SENDING:
        return Banner("This is slow to reach the others. The page keeps trying.", (_ALONE,), True)
    for seat in sorted(seats.away(ticket.log, game).intersection(sight.held)):
        whom = names[seat] if len(sight.held) > 1 else ""
        text = (
            f"A computer is playing {whom}’s seat." if whom else "A computer is playing your seat."
        )
        return Banner(text, (button("Take it back", "claim", game.people[seat]),))
    if news := [*filter(None, member.news.values())]:
        return Banner(" ".join(news), (_OK,))
    if gone_on := have_gone_on(member, sight):
        return Banner(gone_on)
    if is_overdue and sight.awaited is not None:
        more = button("Seats", "players", aria_haspopup="dialog")
        return Banner(f"Still waiting for {names[sight.awaited]}.", (more, _OK))
    return None


def what_was_lost(member: Member) -> str:
    if not (member.match and member.ticket.lost):
        return ""
    whose = listed([*map(isolated, member.ticket.lost)])
    return f"The game went two ways at once, so a move by {whose} has been taken back."


def have_gone_on(member: Member, sight: Sight) -> str:
    """While a result is being read."""
    if sight.outcome and member.ticket.log.games[-1].number > member.game.number:
        return "A new game has begun."
    if sight.seen.outcome and len(member.game.moves) > sight.round_index + 1:
        return "The next round has begun."
    return ""
