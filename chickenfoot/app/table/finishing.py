"""One tap for the rest of a round in which nobody has a choice."""

from chickenfoot.app.model.match import Match
from chickenfoot.engine import Move


class Finishing:
    """Whether it is on offer depends only on what everybody at the table can see."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self.is_offered = False
        self.is_new = False
        self.first_step: int | None = None  # Of those that the tap made, while their result stands.

    def meet_position(self) -> None:
        played, was_offered = self._match.game.round, self.is_offered
        self.is_offered = played.is_foregone and self._has_a_person_yet_to_draw()
        self.is_new = self.is_offered and not was_offered
        if not played.is_over:
            self.first_step = None

    def play_out(self) -> Move:
        """Returns the last move."""
        played = self._match.game.round
        self.first_step = len(played.history)
        while not played.is_over:
            (move,) = played.legal_moves()
            self._match.play(move)
        return move

    def _has_a_person_yet_to_draw(self) -> bool:
        """If not, the round is over before anybody could have read the offer."""
        played, table = self._match.game.round, self._match.table
        turns_before = min((seat - played.turn) % len(table.seats) for seat in table.people)
        return len(played.boneyard) > turns_before * played.rules.draw_limit
