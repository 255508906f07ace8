"""An Observation reduced to what matters: the open ends, and what each hand may hold."""

from itertools import groupby
from math import exp, log
from typing import NamedTuple

from chickenfoot.bots.plays import Play
from chickenfoot.bots.tileset import BIT, DOUBLE, WITH, TileSet, tile_set
from chickenfoot.engine import CENTER, DRAW, TOES, Observation, Rules


class Ends(NamedTuple):
    """A board without its lines, since equal ends are interchangeable."""

    counts: list[int]  # How many lines end in each number.
    need: int  # How many legs or toes are empty.
    needed: int  # The number that they wait for.
    off_board: TileSet

    @property
    def open(self) -> TileSet:
        """The tiles that fit once no leg or toe is empty."""
        tiles = 0
        for number, lines in enumerate(self.counts):
            if lines:
                tiles |= WITH[number]
        return tiles

    @property
    def fits(self) -> TileSet:
        return WITH[self.needed] if self.need else self.open

    def after(self, play: Play, rules: Rules) -> "Ends":
        (tile, end), counts, need, needed = play, self.counts.copy(), self.need, self.needed
        off_board = self.off_board ^ BIT[tile]
        if need:
            need -= 1
        else:
            counts[end] -= 1
        if tile.low == tile.high:
            need, needed = len(TOES), end
        else:
            counts[tile.other(end)] += 1
        if rules.dead_foot == "close" and not off_board & WITH[needed]:
            need = 0
        return Ends(counts, need, needed, off_board)


class HiddenHand:
    """What the draws and passes of a seat give away.

    `slots` has the tiles that each held tile may be. Older tiles have sat through more passes,
    so each slot lies within the next.
    """

    def __init__(self, slots: list[TileSet]) -> None:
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
    """One seat's view, once the center double is down. `opponents` are in turn order."""

    rules: Rules
    ends: Ends
    hand: TileSet
    opponents: list[HiddenHand]
    boneyard_size: int

    @property
    def unseen(self) -> TileSet:
        return self.ends.off_board & ~self.hand

    @staticmethod
    def of(observation: Observation) -> "Position":
        ends, ruled_out = _replay(observation)
        hand = tile_set(observation.hand)
        unseen, seat = ends.off_board & ~hand, observation.seat
        opponents = [
            HiddenHand([unseen & ~tiles for tiles in slots])
            for slots in ruled_out[seat + 1 :] + ruled_out[:seat]
        ]
        return Position(observation.rules, ends, hand, opponents, observation.boneyard_size)


def opening_ends(rules: Rules, center: int) -> Ends:
    """The board with the center double alone on it."""
    off_board = tile_set(tile for tile in BIT if tile.high <= rules.top) ^ DOUBLE[center]
    return Ends([0] * len(WITH), rules.legs, center, off_board)


def _replay(observation: Observation) -> tuple[Ends, list[list[TileSet]]]:
    """The board now, and for each tile that each seat holds, the tiles that it cannot be."""
    rules, center = observation.rules, observation.center
    ends = opening_ends(rules, center)
    tips = {line.label: line.start for line in observation.lines}
    ruled_out = [[0] * rules.hand_size for _ in observation.hand_sizes]
    center_laid = rules.opening == "set-aside"
    for seat, move in observation.history:
        slots, (tile, label, _) = ruled_out[seat], move
        if tile is None or label is None:
            fits = ends.fits if center_laid else DOUBLE[center]
            ruled_out[seat] = [tiles | fits for tiles in slots] + [0] * (move == DRAW)
            continue
        # Giving up the oldest slot that the tile can be in never rules out the true hand.
        slot = 0
        while slots[slot] & BIT[tile]:
            slot += 1
        del slots[slot]
        if label == CENTER:
            center_laid = True
        else:
            ends = ends.after(Play(tile, tips[label]), rules)
            tips[label] = tile.other(tips[label])
    return ends, ruled_out
