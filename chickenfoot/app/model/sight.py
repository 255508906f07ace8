"""All that one person may see of a match. The play screen is drawn and told from this alone."""

from typing import Any, NamedTuple

from chickenfoot.app.model.challenge import Card
from chickenfoot.app.model.plan import Plan
from chickenfoot.app.model.table import Table, words_for
from chickenfoot.engine import Deal, Deed, Move, Observation, Outcome, Tile
from chickenfoot.engine.outcome import Bonus
from chickenfoot.games.words import Words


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
    bonuses: list[tuple[Bonus, ...]]  # In each round of the sheet.
    totals: tuple[int, ...]
    outcome: Outcome | None  # Of the game.
    daily: str | None
    helped: bool
    challenges: tuple[Card, ...]
    practised_scores: tuple[int, ...] | None  # In practice, what the round scored in the real game.
    stamp: str
    plan: Plan  # Of the hand that shows. It can still have tiles that have been played.
    may_chain: bool
    held: tuple[int, ...]  # The seats of the people at this device.
    is_shared: bool  # The others have devices of their own, so nobody gets help.
    # The referee adds the rest.
    awaited: int | None = None  # The person whose move it is waiting for.
    forced: Move | None = None  # In company, a move that it is about to make for somebody.
    drawn_unasked: tuple[Tile, ...] = ()  # By Skip ahead, by the setting or unseen, in order.
    may_undo: bool = False
    may_finish: bool = False  # All can see that nobody has a choice left in this round.
    is_finish_new: bool = False  # The last move has brought that about.
    finished_from: int | None = None  # The step from which one tap made the rest of the moves.
    delivery: str = ""  # At a shared table, what has become of this device's move.

    @property
    def words(self) -> Words[Any]:
        return words_for(self.table, self.held)

    @property
    def has_handovers(self) -> bool:
        return len(self.held) > 1 and not self.table.has_open_hands

    @property
    def next_person(self) -> int:
        """At this device, from the seat to move on round the table."""
        return next((seat for seat in self.held if seat >= self.seen.turn), self.held[0])

    @property
    def is_practice(self) -> bool:
        return self.practised_scores is not None

    @property
    def is_deal_secret(self) -> bool:
        return self.is_shared and not self.outcome

    @property
    def is_won(self) -> bool:
        """Whether the game is over, and somebody here is among its winners."""
        return bool(self.outcome and {*self.outcome.winners} & {*self.held})

    @property
    def card(self) -> Card:
        """The scores so far of the one person here, unsigned."""
        own = tuple(scores[self.held[0]] for scores in self.sheet)
        return Card("", own, self.helped, self.wipes)

    @property
    def wipes(self) -> tuple[int, ...]:
        """How many rounds had been played, each time that the totals went back to 0."""
        standings = self.table.rules.standings(self.sheet)
        return tuple(count for count, one in enumerate(standings, 1) if one.is_wiped)

    @property
    def caught(self) -> int | None:
        """The seat that has ended the round with the tile that stings."""
        hands, sting = self.showdown.hands if self.showdown else (), self.table.rules.sting
        return next((seat for seat, hand in enumerate(hands) if sting in hand), None)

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
