"""The invitation as it is shown: a code to scan, and a link to pass on."""

from chickenfoot.app.kit.html import Node, button, el
from chickenfoot.app.together import invitations
from chickenfoot.app.together.member import Member
from chickenfoot.games import TITLES
from chickenfoot.language import Phrase, tr

_SCAN = Phrase("Scan this with a phone, or send the link.")
_PASTE = Phrase("The others tap Play together, then I have an invitation, and paste it.")


def view(member: Member) -> Node:
    """The single file has no address that another device could open, so it gives only the code."""
    state, fragment = member.state, invitations.write(member.invitation)
    link, whole = _link(member), text(member)
    code = el(
        "div.qr",
        id="invitation",
        role="img",
        aria_label=tr("The invitation, as a QR code"),
        data_qr=link,
        data_invitation=f"{state.address or state.loaded['here']}#{fragment}",
    )
    share = el("button.button", tr("Share…"), type="button", data_share=whole)
    copy = button(
        tr("Copy the link") if state.address else tr("Copy the invitation"),
        "copy",
        id="copy",
        data_copy=whole,
    )
    return el(
        "section.stack.inviting",
        code,
        el("p.small", _SCAN() if state.address else _PASTE()),
        el("div.actions", share if state.can_share else None, copy),
    )


def as_text(member: Member) -> Node:
    """For a browser that will not copy."""
    summary = el("summary", tr("The invitation as text"))
    return el("details.fold", summary, el("p.shared", _link(member)))


def text(member: Member) -> str:
    title = TITLES[member.ticket.log.lobby.table.rules.game]()
    if member.state.address:
        return tr("Come and play {game}: {link}", game=title, link=_link(member))
    return tr(
        "Come and play {game}. Tap Play together, then I have an invitation, and paste: {link}",
        game=title,
        link=_link(member),
    )


def _link(member: Member) -> str:
    address, fragment = member.state.address, invitations.write(member.invitation)
    return f"{address}#{fragment}" if address else fragment
