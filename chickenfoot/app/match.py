"""A game together with its players, and what the page must remember about it."""

from chickenfoot.app.table import Seat, Table
from chickenfoot.engine import Game, Move, new_code

SLOTS = ("solo", "daily", "company")


class Match:
    def __init__(self, table: Table, game: Game, *, daily: str | None = None) -> None:
        self.table = table
        self.game = game
        self.daily = daily  # The date whose daily deal this is.
        self.id = new_code()
        self.revision = 0
        self.helped = False
        self.is_practice = False
        self.first_step = 0  # In practice, the position being tried. Undo stops there.

    @classmethod
    def new(cls, table: Table, code: str | None = None, *, daily: str | None = None) -> "Match":
        table.check()
        return cls(table, Game.new(len(table.seats), code, rules=table.rules), daily=daily)

    @property
    def slot(self) -> str:
        if self.daily:
            return "daily"
        return "company" if self.table.is_company else "solo"

    @property
    def stamp(self) -> str:
        """Changes whenever the game does, so that an input made for an older state is dropped."""
        return f"{self.id}.{self.revision}"

    def play(self, move: Move) -> None:
        self.game.round.play(move)
        self.revision += 1

    def next_round(self) -> None:
        self.game.next_round()
        self.revision += 1

    def rewind(self, steps: int) -> None:
        self.game.rewind(steps)
        self.revision += 1

    def last_choice(self, seat: int) -> int | None:
        """The step of this round at which `seat` last had a choice; else its first move."""
        played = self.game.round
        replay, found = played.rewound(0), None
        for number, step in enumerate(played.history):
            is_own = step.seat == seat and number >= self.first_step
            if is_own and (found is None or len(replay.legal_moves()) > 1):
                found = number
            replay.play(step.move)
        return found

    def practice(self, index: int, steps: int, seat: int) -> "Match":
        """A copy, never saved or counted, taken back to a position for `seat` to try again."""
        game = Game(self.game.deals, self.game.rules, self.game.code)
        for number, played in enumerate(self.game.rounds[: index + 1]):
            if number:
                game.next_round()
            for step in played.history[: steps if number == index else None]:
                game.round.play(step.move)
        seats = tuple(
            Seat(None if number == seat else other.level or "normal", name)
            for number, (other, name) in enumerate(
                zip(self.table.seats, self.table.names(), strict=True)
            )
        )
        copy = Match(Table(game.rules, seats), game)
        copy.is_practice, copy.first_step = True, steps
        return copy
