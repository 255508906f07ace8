"""Playing a round again on the table."""

from collections.abc import Sequence

from chickenfoot.engine import CENTER, Line, Tile
from chickenfoot.games.foot.layout.joints import TOES
from chickenfoot.games.foot.layout.pieces import Piece
from chickenfoot.games.foot.layout.remembering import Story, memo_of, spread_of
from chickenfoot.games.foot.layout.spread import Laying


def replayed(
    lines: Sequence[Line], order: Sequence[Tile], length: float
) -> tuple[Piece, dict[Tile, Piece], dict[str, Piece], str]:
    """The center's piece, each other tile's, the last of each line, and the table's memo.

    A toe that was dropped keeps its piece, so that the board's past does not change with it.
    """
    legs, plays, indexes, tips = _plays(lines, order)
    story = Story(legs, length, tuple(plays))
    spread = spread_of(story)
    pieces = spread.pieces
    return (
        pieces[0],
        {tile: pieces[index] for tile, index in indexes.items()},
        {label: pieces[index] for label, index in tips.items()},
        memo_of(story, spread),
    )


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
