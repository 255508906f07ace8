"""Whoever is at this device, when the others have devices of their own."""

from chickenfoot.app.model.sight import Sight
from chickenfoot.app.play import presenter
from chickenfoot.app.play.phase import ENDED
from chickenfoot.app.play.player import Player
from chickenfoot.app.play.selection import Selection
from chickenfoot.app.table.referee import Referee
from chickenfoot.app.together.log import CHOSEN, last_chooser
from chickenfoot.app.together.member import OFFLINE, SENDING, SENT, Member
from chickenfoot.language import Phrase

_DELIVERY = {
    # For translators: these three share a line with the status, so keep them short.
    SENT: Phrase("Move sent"),
    SENDING: Phrase("Sending…"),
    OFFLINE: Phrase("Move not sent"),
}


class SharedPlayer(Player):
    def __init__(self, member: Member, referee: Referee) -> None:
        self._member, self._was_called = member, True
        self.is_mid_turn = False  # A choice is in the log, and waits for the rest of its turn.
        self.selection = Selection()
        super().__init__(member.state, referee, referee.match.held)

    @property
    def sight(self) -> Sight:
        sight = super().sight
        return sight._replace(delivery=self._delivery(sight))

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
        sight = self.sight
        if self.is_called and not self._was_called:
            self.perform({"sound": "call"})
        elif sight.awaited is not None and not self.is_called:
            self.effects.say(f"{presenter.status(self.scene)}.")
        self._was_called = self.is_called

    def _delivery(self, sight: Sight) -> str:
        """Of this device's move, until the next choice. In a later round, only if it is unsent."""
        member, moves = self._member, self._member.game.moves
        if self.is_mid_turn or last_chooser(member.game) not in self.held:
            return ""
        is_fresh = CHOSEN in "".join(moves[sight.round_index :])
        return str(_DELIVERY.get(member.delivery, "")) * (is_fresh or member.delivery != SENT)
