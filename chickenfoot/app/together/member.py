"""This device at a shared table: its copy of the log, and its line to the others."""

import os
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from chickenfoot.app.model.match import Match
from chickenfoot.app.model.ticket import GameLog, Log, Ticket
from chickenfoot.app.session.replacing import make_room
from chickenfoot.app.session.state import State
from chickenfoot.app.storage.document import NewerVersionError
from chickenfoot.app.together import messages, news, relays, replay, seats
from chickenfoot.app.together.following import follow, written
from chickenfoot.app.together.invitations import Invitation
from chickenfoot.app.together.log import game_of, is_same_table, merged, overruled, with_game
from chickenfoot.app.together.messages import Reaction
from chickenfoot.engine import new_code
from chickenfoot.language import tr

SENT, SENDING, OFFLINE = "sent", "sending", "offline"


class Member:
    def __init__(
        self, state: State, invitation: Invitation, on_change: Callable[["Member"], None]
    ) -> None:
        self.state, self.invitation, self._on_change = state, invitation, on_change
        self.key, self.device = os.urandom(32).hex(), new_code()
        self.log: Log | None = None  # None until one has been heard.
        self.match: Match | None = None  # None, with nothing stored, until a seat has been taken.
        self.link = ""
        self.is_outdated = False  # Somebody at the table has a format that this release lacks.
        self.news: news.ByPerson = {}  # The latest about each person, until it has been read.
        self.on_reaction: Callable[[Reaction], None] = lambda _: None
        self._is_delivered = False
        self._has_news = False  # The log has something of this device's that is yet to be posted.
        self._line, self._posts, self._last_own, self._message = new_code(), 0, 0, ""

    @property
    def ticket(self) -> Ticket:
        assert self.log
        kept = self.match and self.match.ticket
        ticket = Ticket(*self.invitation, self.key, self.device, self.log)
        ticket = ticket._replace(is_delivered=self._is_delivered)
        return ticket._replace(number=kept.number, lost=kept.lost) if kept else ticket

    @property
    def game(self) -> GameLog:
        """The one on screen."""
        game = game_of(self.ticket.log, self.ticket.number)
        assert game
        return game

    @property
    def delivery(self) -> str:
        """Of what this device last did. That stays sent, whatever becomes of the line."""
        return SENT if self.link and self._is_delivered else self.link

    def resume(self, match: Match) -> None:
        """Raises ValueError if its log is damaged."""
        assert match.ticket
        replay.check(match.ticket.log)
        self.match, self.key, self.device = match, match.ticket.key, match.ticket.device
        self._is_delivered, self._line, self.link = match.ticket.is_delivered, new_code(), ""
        self._adopt(match.ticket.log)

    def find_seat(self) -> bool:
        """Resume what this browser keeps of the table. If that is damaged, the others have it."""
        for match in self.state.profile.matches.values():
            if match.ticket and match.ticket[:2] == self.invitation:
                with suppress(ValueError):
                    self.resume(match)
                    self.state.set_link("")
                    return True
        return False

    def connect(self) -> None:
        self._post(is_own=False)

    def sit(self, change: Callable[[], Log]) -> None:
        """Take a seat. The first also takes the place of any other shared game of its kind."""

        def begin() -> None:
            seated = change() if is_asked else log
            self.log = self.log or seated
            if not self.match:
                self.match = follow(None, self.ticket)
                self._leave_for(self.match)
            self.state.set_link("")
            self.change(seated)

        log, is_asked = change(), False
        if self.match:
            return begin()
        ticket = Ticket(*self.invitation, self.key, self.device, log)
        make_room(self.state, follow(None, ticket), begin)
        is_asked = True  # The table can change before the answer comes.
        return None

    def change(self, log: Log, **fields: Any) -> None:
        """Something that this device has done, which the others must hear at once."""
        self._note_news(log)
        self._adopt(self._with_what_stands(log), is_own=True, **fields)

    def note(self, **fields: Any) -> None:
        """A change to the ticket that is nobody else's business."""
        self._follow(self.ticket._replace(**fields))

    def with_shown(self, *, is_chosen: bool = False) -> Log:
        """The log with every move that this device has shown."""
        assert self.match
        return with_game(self.ticket.log, written(self.game, self.match, is_chosen=is_chosen))

    def write(self, *, is_chosen: bool) -> None:
        """Put what is shown into the log, where it waits for `tell`."""
        assert self.match
        self.log = self.with_shown(is_chosen=is_chosen)
        if is_chosen:
            self._has_news, self._is_delivered, self.news = True, False, {}
        self.match.ticket = self.ticket

    def tell(self, *, is_own: bool = True) -> None:
        self._post(is_own=is_own)

    def part(self, log: Log) -> None:
        """Go on without the other devices, for good."""
        self.invitation, self.link = self.invitation._replace(relays=()), ""
        self.is_outdated, self.news = False, {}
        self._adopt(log)

    def hear(self, event: dict[str, Any]) -> None:
        if event["id"] != self._line or not self.link:
            return
        is_stale = event["link"] == SENT and event["number"] < self._last_own
        self.link = SENDING if is_stale else event["link"]
        was_delivered = self._is_delivered
        self._is_delivered |= self.link == SENT and not self._has_news
        log = self.log
        for message in event["messages"]:
            log = self._with_message(log, message)
        if log and log is not self.log:
            self._learn(log)
        elif self.match and self._is_delivered != was_delivered:
            self.match.ticket = self.ticket
            self.state.profile.keep(self.match)

    def catch_up(self) -> None:
        """With another tab, which may be at the same table."""
        if not self.match:
            self.find_seat()
            return
        if (stored := self.state.profile.matches.get(self.match.slot)) is self.match:
            return
        if not (stored and stored.ticket and stored.ticket[:4] == self.ticket[:4]):
            self.state.go_home()
            self.state.notice = tr("This game was changed in another tab.")
            return
        theirs, own = stored.ticket.log, self.ticket.log
        log = self._with_log(own, theirs)
        if log and log is not own:
            self._has_news = True  # For all that this tab knows, no relay has it.
            self._learn(log)
        elif own != theirs:  # This tab's write has lost to theirs.
            self._adopt(own)
        elif stored.id == self.match.id and self.match.game.is_over > stored.game.is_over:
            self.note()  # The other tab is behind, and its write has voided the result.

    def _with_message(self, log: Log | None, message: str) -> Log | None:
        try:
            heard = log if message == self._message else messages.read(message)
        except ValueError as error:
            self.is_outdated |= isinstance(error, NewerVersionError)
            return log
        if isinstance(heard, Reaction):
            self.on_reaction(heard)
        elif heard:
            return self._with_log(log, heard)
        return log

    def _with_log(self, log: Log | None, heard: Log) -> Log | None:
        """`log` itself, unless `heard` adds to it and is sound."""
        if not is_same_table(log or heard, heard) or (whole := merged(log or heard, heard)) == log:
            return log
        try:
            replay.check(heard, log.games if log else ())
        except ValueError:
            return log
        return whole

    def _with_what_stands(self, log: Log) -> Log:
        """An ending that has been shown, and what a computer has been seen to play for somebody who
        is now back. Other devices might not work those moves out, so they have to be in the log."""
        if not (self.match and self.ticket.number):
            return log
        are_back = seats.away(self.ticket.log, self.game) - seats.away(log, self.game)
        return merged(log, self.with_shown()) if are_back or self.match.game.is_over else log

    def _leave_for(self, match: Match) -> None:
        """Tell any other table that has its slot."""
        old = self.state.profile.matches.get(match.slot)
        if old and old.ticket and old.ticket.secret != self.invitation.secret and old.is_going:
            say_farewell(self.state, old.ticket)

    def _note_news(self, log: Log) -> None:
        if self.log and self.log.games:
            self.news = self.news | news.of_seats(self.log, log, self.device)

    def _learn(self, log: Log) -> None:
        old, log, lost = self.log, self._with_what_stands(log), tuple[str, ...]()
        if old and self.match:
            self._note_news(log)
            lost = tuple(dict.fromkeys([*self.ticket.lost, *overruled(old, log)]))
        self._adopt(log, lost=lost)

    def _adopt(self, log: Log, *, is_own: bool = False, **fields: Any) -> None:
        if self.match:
            log = merged(log, log._replace(releases=(self.state.loaded["release"],)))
        self.log = log
        self._post(is_own=is_own)
        self._follow(self.ticket._replace(**fields))

    def _follow(self, ticket: Ticket) -> None:
        if self.match:
            self.match = follow(self.match, ticket)
            self.state.profile.keep(self.match)
        self._on_change(self)

    def _post(self, *, is_own: bool) -> None:
        """Somebody with no seat only listens."""
        if not self.invitation.relays:
            return
        self._posts += 1
        self._message = messages.write(self.log) if self.log and self.match else ""
        is_own, self._has_news = is_own or self._has_news, False
        if is_own:
            self._last_own, self._is_delivered = self._posts, False
        if not self.link or (is_own and self.link == SENT):
            self.link = SENDING
        # The page hears only the last post of a reply, which must not make light of an earlier one.
        is_own = is_own or (self._last_own > 0 and not self._is_delivered)
        order = _order(self.invitation, self.key, self._message, is_own=is_own)
        self.state.effects.ask("post", order | {"id": self._line, "number": self._posts})


def say_farewell(state: State, ticket: Ticket) -> None:
    """Gives up this device's seats. The page goes on trying for a while, with nobody listening."""
    try:
        addresses = relays.checked(ticket.relays, is_page_local=relays.is_local(state.address))
    except ValueError:  # It was being finished on this device, or has come in a backup.
        return
    message = messages.write(seats.vacated(ticket.log, ticket.device))
    order = _order(Invitation(ticket.secret, addresses), ticket.key, message, is_own=True)
    state.effects.ask("farewell", order | {"id": new_code(), "number": 1})


def _order(invitation: Invitation, key: str, message: str, *, is_own: bool) -> dict[str, object]:
    """`web/js/together/carrier.js` describes it."""
    return invitation._asdict() | {"key": key, "message": message or None, "isOwn": is_own}
