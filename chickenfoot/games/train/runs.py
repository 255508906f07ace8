"""The longest run in a hand: most tiles first, then most points.

Trying every order blows up in a large hand. But by Euler's rule, connected tiles form one run
when each number other than the run's two ends shows on an even count of halves. So the search is
for the few tiles to leave out, and it never thinks about order.
"""

from collections.abc import Callable

from chickenfoot.bots.tileset import DOUBLE, HIGHEST_OF, NUMBERS, WITH, TileSet, points
from chickenfoot.engine import Tile

RunFinder = Callable[[TileSet, int], TileSet]  # `longest_run`, under the rules in force.

MOST_STEPS = 1000
DOUBLES = sum(DOUBLE)
LINKS = [tiles & ~DOUBLES for tiles in WITH]  # The tiles that lead from a number to another.

_HALF = 1000  # A half of a tile is worth this and its pips, so that tiles count before points.


def longest_run(hand: TileSet, start: int, double_blank: int = 0) -> TileSet:
    """The best that `MOST_STEPS` steps find, which is all but always the best there is."""

    def worth(tiles: TileSet) -> int:
        return 2 * _HALF * tiles.bit_count() + points(tiles, double_blank)

    hand = _connected(hand, start)
    odd = {n for n in NUMBERS if (hand & LINKS[n]).bit_count() % 2 != (n == start)}
    # Each odd number but the end loses a half, which bounds what a branch can be worth.
    most = worth(hand) - sum(_HALF + n for n in odd)
    stack = [(most + _HALF + end, hand, hand & ~WITH[end], odd - {end}) for end in sorted(odd)]
    best = best_worth = steps = 0
    while stack and steps < MOST_STEPS:
        most, kept, loose, odd = stack.pop()
        if most <= best_worth:
            continue
        steps += 1
        if not odd:
            run = _connected(kept, start)
            if (run_worth := worth(run)) > best_worth:
                best, best_worth = run, run_worth
            continue
        _, number = min([((loose & LINKS[n]).bit_count(), n) for n in odd])
        branches = []
        while links := loose & LINKS[number]:
            tile, low, high = HIGHEST_OF[links.bit_length()]
            other, loose = low + high - number, loose ^ tile
            lost = 0 if other in odd else 2 * (_HALF + other)
            branches.append((most - lost, kept ^ tile, loose, odd ^ {number, other}))
        stack += sorted(branches)
    return best


def in_order(run: TileSet, start: int) -> list[Tile]:
    """The tiles of a run as they are laid. A double goes down at its first chance."""
    laid = []
    while run:
        fits = run & WITH[start]
        while True:
            tile, low, high = HIGHEST_OF[fits.bit_length()]
            if _connected(run ^ tile, low + high - start) == run ^ tile:
                break
            fits ^= tile
        laid.append(Tile(low, high))
        run, start = run ^ tile, low + high - start
    return laid


def _connected(tiles: TileSet, start: int) -> TileSet:
    """Those that some run from `start` can reach."""
    reached = waiting = tiles & WITH[start]
    while waiting:
        tile, low, high = HIGHEST_OF[waiting.bit_length()]
        found = tiles & (WITH[low] | WITH[high]) & ~reached
        reached, waiting = reached | found, waiting ^ tile | found
    return reached
