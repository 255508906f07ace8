"""All that one person may see of a match. The play screen is drawn and told from this alone."""

from typing import NamedTuple

from chickenfoot.app.model.challenge import Card
from chickenfoot.app.model.table import Table
from chickenfoot.engine import Deal, Deed, Observation, Outcome, Tile


class Showdown(NamedTuple):
    """The tiles that are turned over when a round ends."""

    deal: Deal
    hands: tuple[tuple[Tile, ...], ...]


class Sight(NamedTuple):
    table: Table
    round_index: int
    round_title: str
    seen: Observation
    deeds: list[Deed]
    showdown: Showdown | None
    sheet: list[tuple[int, ...]]
    totals: tuple[int, ...]
    outcome: Outcome | None  # Of the game.
    daily: str | None
    helped: bool
    challenges: tuple[Card, ...]
    practised_scores: tuple[int, ...] | None  # In practice, what the round scored in the real game.

    @property
    def is_practice(self) -> bool:
        return self.practised_scores is not None

    @property
    def is_won(self) -> bool:
        """Whether the game is over, and a person is among its winners."""
        return bool(self.outcome and {*self.outcome.winners} & {*self.table.people})

    @property
    def card(self) -> Card:
        """The scores so far of the one person at the table, unsigned."""
        return Card("", tuple(scores[self.table.people[0]] for scores in self.sheet), self.helped)

    def last_deed(self, seat: int) -> Deed | None:
        return next((deed for deed in reversed(self.deeds) if deed.seat == seat), None)

    def last_lap(self) -> list[Deed]:
        """The deeds of the last turn of each seat."""
        before = self.deeds[-1].turn - len(self.table.seats) if self.deeds else 0
        return [deed for deed in self.deeds if deed.turn > before]

    def since(self, seat: int) -> list[Deed]:
        """The other seats' deeds since `seat` last did more than draw."""
        own = (deed.step for deed in reversed(self.deeds) if deed.seat == seat and deed.act)
        last = next(own, -1)
        return [deed for deed in self.deeds if deed.step > last and deed.seat != seat]
