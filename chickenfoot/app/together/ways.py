"""The ways in to a shared table. `home/fetching.py` comes here once this folder is fetched."""

import os
import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from chickenfoot.app.kit.errors import RefusedError, as_clause
from chickenfoot.app.kit.html import Child, el, text_box
from chickenfoot.app.model.match import Match
from chickenfoot.app.model.slots import Slot
from chickenfoot.app.model.table import Table
from chickenfoot.app.session.state import State
from chickenfoot.app.together import invitations, relays, seats
from chickenfoot.app.together.invitations import Invitation
from chickenfoot.app.together.joining import Joining
from chickenfoot.app.together.lobby import Lobby
from chickenfoot.app.together.member import Member
from chickenfoot.app.together.place import Place
from chickenfoot.app.together.sheet import OwnDevices
from chickenfoot.app.together.table import SharedTable
from chickenfoot.engine import new_code
from chickenfoot.language import Phrase, tr

_ABOUT_RELAYS = Phrase(
    "When you play on several devices, your moves go through public servers called relays, which "
    "cannot read them. These are used for the tables that you open. "
    "Empty the box for the usual ones."
)


def set_up(state: State, game: str, above: Callable[[], Child]) -> None:
    state.show(OwnDevices(state, game, above, partial(_invite, state)))


def open_link(state: State, text: str) -> None:
    """One that opens a new table, or else an invitation, which may be among other words."""
    if not re.search(rf"(?i)(?:^|#){invitations.NEW_TABLE}\b", text):
        return open_invitation(state, text)
    fragment = text.strip().partition("#")[2] if "#together" in text.lower() else text
    link, named = invitations.read_new(fragment, is_page_local=relays.is_local(state.address))
    _host(state, link.table, link.code, named)
    return _prefer(state, link.preferences)


def open_invitation(state: State, text: str) -> None:
    invitation = invitations.read(text, is_page_local=relays.is_local(state.address))
    _prefer(state, invitations.preferences(text))
    if not (member := _member(state, invitation)).find_seat():
        state.show(Joining(member))


def resume(state: State, slot: Slot) -> None:
    if (match := state.profile.matches.get(slot)) and match.ticket:  # Another tab may have left it.
        _resumed(state, match)


def choose_relays(state: State) -> None:
    known = " ".join(state.settings.relays or state.loaded["relays"])
    box = text_box(value=known, autocapitalize="off", enterkeyhint="done")
    form = el(
        "form.stack",
        el("p", _ABOUT_RELAYS()),
        el("label.field", el("span", tr("Addresses, with spaces between")), box),
        el("button.button.primary", tr("Save"), type="submit"),
        data_submit="keep-relays",
    )
    state.open_dialog("relays", Phrase("Relays"), lambda: [form])


def keep_relays(state: State, text: str) -> None:
    typed = [one for one in re.split(r"[\s,;]+", text) if one]
    try:
        chosen = (
            relays.checked(typed, is_page_local=relays.is_local(state.address)) if typed else ()
        )
    except ValueError as error:
        raise RefusedError(tr("This list cannot be used: {cause}.", cause=error)) from None
    # The usual ones are not kept, so that a later release can mend them.
    state.settings.relays = () if [*chosen] == state.loaded["relays"] else chosen
    state.close_dialog()
    state.notice = tr("Saved. Tables that are already open keep their own relays.")


def _invite(state: State, table: Table) -> None:
    """A host who has gone back to change the rules keeps the invitation and the guests."""
    slot = Slot(table.rules.game, "shared")
    match = state.profile.matches.get(slot)
    if match and match.is_gathering and match.table.people[0] in match.held:
        with suppress(RefusedError):
            member = _resumed(state, match)
            return member.change(seats.laid(member.ticket.log, table))
    return _host(state, table)


def _host(state: State, table: Table, code: str = "", named: tuple[str, ...] = ()) -> None:
    listed = named or state.settings.relays or state.loaded["relays"]
    try:
        addresses = relays.checked(listed, is_page_local=relays.is_local(state.address))
    except ValueError as error:
        raise RefusedError(
            tr("The list under Settings, Relays cannot be used: {cause}.", cause=error)
        ) from None
    member = _member(state, Invitation(os.urandom(16).hex(), addresses))
    log = seats.opened(table, code or new_code(), member.device, state.settings.name)
    member.sit(lambda: log)


def _resumed(state: State, match: Match) -> Member:
    assert match.ticket
    secret, addresses = match.ticket[:2]
    try:
        if addresses:
            addresses = relays.checked(addresses, is_page_local=relays.is_local(state.address))
        member = _member(state, Invitation(secret, addresses))
        member.resume(match)
    except RefusedError:
        raise
    except ValueError as error:
        raise RefusedError(
            tr(
                "That game cannot be opened: {cause}. Open its invitation again.",
                cause=as_clause(error),
            )
        ) from None
    return member


def _member(state: State, invitation: Invitation) -> Member:
    if invitation.relays and not state.loaded["isSecure"]:
        raise RefusedError(
            tr("Playing on several devices needs the game at an https address, or its single file.")
        )
    return Member(state, invitation, _arrange)


def _prefer(state: State, preferences: dict[str, str]) -> None:
    for name, value in preferences.items():
        state.settings.choose(name, value)


def _arrange(member: Member) -> None:
    """Shows the screen that the log calls for. Under a review, that waits."""
    state, match = member.state, member.match
    kind: Callable[[Member], Place] = Joining
    if match and match.held:
        kind = Lobby if match.is_gathering else SharedTable
    if state.line is member and state.screen.line is not member:
        return
    if state.screen.line is member and type(state.screen) is kind:
        assert isinstance(state.screen, Place)
        state.screen.meet()
    else:
        state.notice = ""
        state.show(kind(member))
