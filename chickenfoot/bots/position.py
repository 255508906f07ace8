"""What the draws and passes of a round give away about each hidden hand."""

from collections.abc import Collection
from itertools import groupby
from math import exp, log
from typing import NamedTuple

from chickenfoot.bots.tileset import BIT, DOUBLE, WITH, TileSet, tile_set
from chickenfoot.engine import CENTER, Board, Kind, Observation


class HiddenHand:
    """What the draws and passes of a seat give away.

    `slots` has the tiles that each held tile may be. Older tiles have sat through more passes,
    so each slot lies within the next. `passed_on` has the numbers that were open at its passes.
    """

    def __init__(self, slots: list[TileSet], passed_on: Collection[int] = ()) -> None:
        self.passed_on = passed_on
        self.slots = slots
        self.size = len(slots)
        rings, taken, inner = [], 0, 0
        for possible, group in groupby(slots):
            size = len(list(group))
            rings.append((possible & ~inner, 1 - size / (possible.bit_count() - taken)))
            taken, inner = taken + size, possible
        self._rings = []
        elsewhere = 1.0
        for tiles, missed in reversed(rings):
            elsewhere *= missed
            self._rings.append((tiles, 1 - elsewhere, log(max(elsewhere, 0.01))))

    def odds(self, tiles: TileSet) -> tuple[float, float]:
        """How many of `tiles` the hand is expected to hold, and about how likely it has none."""
        expected = log_none = 0.0
        for ring, held, log_elsewhere in self._rings:
            found = (ring & tiles).bit_count()
            expected += held * found
            log_none += log_elsewhere * found
        return expected, exp(log_none)


class Position(NamedTuple):
    """One seat's view as sets of tiles. `opponents` are all the other seats, in turn order."""

    board: Board
    hand: TileSet
    unseen: TileSet
    opponents: list[HiddenHand]
    boneyard_size: int

    @property
    def shortest(self) -> int:
        """The size of the smallest other hand."""
        return min(hand.size for hand in self.opponents)

    @staticmethod
    def of(seen: Observation) -> "Position":
        board, ruled_out, passed_on = replay(seen)
        unseen = tile_set(seen.unseen())
        opponents = [
            HiddenHand([unseen & ~tiles for tiles in ruled_out[seat]], passed_on[seat])
            for seat in (*range(seen.seat + 1, len(ruled_out)), *range(seen.seat))
        ]
        return Position(board, tile_set(seen.hand), unseen, opponents, seen.boneyard_size)


def replay(seen: Observation) -> tuple[Board, list[list[TileSet]], list[set[int]]]:
    """The board now, what each tile of each seat cannot be, and what each seat passed on.

    A seat that draws or passes holds nothing for the lines open to it, and the game's own board
    says which those were.
    """
    rules, players = seen.rules, len(seen.hand_sizes)
    board = rules.new_board(players)
    if aside := rules.set_aside(seen.center):
        board.lay(0, aside, CENTER)
    ruled_out = [[0] * rules.tiles_each(players) for _ in range(players)]
    passed_on: list[set[int]] = [set() for _ in range(players)]
    for event in seen.events:
        kind, seat, slots = event.kind, event.seat, ruled_out[event.seat]
        if kind is Kind.DREW or kind is Kind.PASSED:
            fits = 0 if board.root or seen.center is None else DOUBLE[seen.center]
            for line in board.open_lines(seat):
                fits |= WITH[line.end]
                if kind is Kind.PASSED:
                    passed_on[seat].add(line.end)
            ruled_out[seat] = [tiles | fits for tiles in slots] + [0] * (kind is Kind.DREW)
        elif event.tile:
            # Giving up the oldest slot that the tile can be in never rules out the true hand.
            slot = 0
            while slots[slot] & BIT[event.tile]:
                slot += 1
            del slots[slot]
        board.follow(event)
    return board, ruled_out, passed_on
