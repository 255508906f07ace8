"""Whoever is at this device, when the others have devices of their own."""

from chickenfoot.app.model.sight import Sight
from chickenfoot.app.play.phase import ENDED
from chickenfoot.app.play.player import Player
from chickenfoot.app.play.selection import Selection
from chickenfoot.app.table.referee import Referee
from chickenfoot.app.together.log import last_chooser
from chickenfoot.app.together.member import OFFLINE, SENDING, SENT, Member

_DELIVERY = {SENT: "Move sent", SENDING: "Sending…", OFFLINE: "Move not sent"}


class SharedPlayer(Player):
    def __init__(self, member: Member, referee: Referee) -> None:
        self._member, self._was_called = member, True
        self.is_mid_turn = False  # A choice is in the log, and waits for the rest of its turn.
        self.selection = Selection()
        super().__init__(member.state, referee, referee.match.held)

    @property
    def sight(self) -> Sight:
        return super().sight._replace(delivery=self._delivery())

    @property
    def is_called(self) -> bool:
        return self.sight.awaited in self.held

    def begin(self) -> None:
        """People plan while the others play, so another's move does not stop them."""
        before = self.selection
        super().begin()
        if before.is_planning and self.scene.hand and self.phase not in ENDED:
            cursor = before.cursor if before.cursor in self.scene.hand else None
            self.select(is_planning=True, cursor=cursor)
        if self.is_called and not self._was_called:
            self.perform({"sound": "call"})
        self._was_called = self.is_called

    def _delivery(self) -> str:
        """For as long as the last choice in the log is one of this device's."""
        member = self._member
        if self.is_mid_turn or last_chooser(member.game) not in self.held:
            return ""
        return _DELIVERY.get(member.delivery, "")
