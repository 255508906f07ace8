"""Playing a round again on the table, from as late in it as is remembered."""

from collections.abc import Sequence
from functools import lru_cache

from chickenfoot.engine import CENTER, Line, Tile
from chickenfoot.games.foot.layout.joints import TOES
from chickenfoot.games.foot.layout.pieces import Piece
from chickenfoot.games.foot.layout.spread import Laying, Spread, after, bare_spread


def replayed(
    lines: Sequence[Line], order: Sequence[Tile], length: float
) -> tuple[Piece, dict[Tile, Piece], dict[str, Piece]]:
    """The center's piece, each other tile's, and the last of each line.

    A toe that was dropped keeps its piece, so that the board's past does not change with it.
    """
    legs, plays, indexes, tips = _plays(lines, order)
    pieces = _trail(legs, length).spread_after(plays).pieces
    return (
        pieces[0],
        {tile: pieces[index] for tile, index in indexes.items()},
        {label: pieces[index] for label, index in tips.items()},
    )


def rehearse(
    lines: Sequence[Line], order: Sequence[Tile], length: float, label: str, is_double: bool
) -> None:
    """Work out one more tile on an open line now, so that it costs nothing if it is played."""
    legs, plays, _, tips = _plays(lines, order)
    _trail(legs, length).spread_after([*plays, Laying(tips[label], is_double)])


def _plays(
    lines: Sequence[Line], order: Sequence[Tile]
) -> tuple[int, list[Laying], dict[Tile, int], dict[str, int]]:
    """How many legs, the plays, and the index of each tile's piece and of each line's last."""
    branches: dict[str, list[str]] = {}
    for line in lines:
        branches.setdefault(line.parent, []).append(line.label)
    places = {tile: (line.label, n) for line in lines for n, tile in enumerate(line.tiles)}
    legs = branches.get(CENTER, [])
    tips = {label: index for index, label in enumerate(legs, 1)}
    lengths = {line.label: 0 for line in lines}
    count, plays, indexes = 1 + len(legs), [], {}
    for tile in order:
        if tile not in places:  # The center double.
            continue
        label, along = places[tile]
        if label not in tips or along != lengths[label]:
            raise ValueError(f"order has {tile} out of turn")
        lengths[label] += 1
        if along:
            plays.append(Laying(tips[label], tile.is_double))
            tips[label] = count
            count += 1
            if tile.is_double:
                tips.update({toe: n for n, toe in enumerate(branches.get(label, ()), count)})
                count += len(TOES)
        indexes[tile] = tips[label]
    if len(indexes) < len(places):
        raise ValueError("order lacks a tile that is on the board")
    return len(legs), plays, indexes, tips


class _Trail:
    """The table after each play of the latest round, and after each that was tried in its place."""

    def __init__(self, bare: Spread) -> None:
        self._bare = bare
        self._steps: list[tuple[Laying, dict[Laying, Spread]]] = []

    def spread_after(self, plays: Sequence[Laying]) -> Spread:
        spread, steps = self._bare, self._steps
        for done, play in enumerate(plays):
            if done == len(steps):
                steps.append((play, {}))
            elif steps[done][0] != play:
                steps[done:] = [(play, steps[done][1])]
            tried = steps[done][1]
            if play not in tried:
                tried[play] = after(spread, play)
            spread = tried[play]
        return spread


@lru_cache(maxsize=4)
def _trail(legs: int, length: float) -> _Trail:
    return _Trail(bare_spread(legs, length))
