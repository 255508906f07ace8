"""How a person has laid their hand out: a run for their own line, and spares set apart."""

from collections.abc import Sequence
from typing import Annotated, NamedTuple

from chickenfoot.app.kit.codec import among
from chickenfoot.engine import Tile
from chickenfoot.engine.tiles import HIGHEST

Pips = Annotated[int, among(range(HIGHEST + 1))]
Lie = tuple[Pips, Pips]  # A tile's left half, then its right.


def tile_of(lie: Lie) -> Tile:
    return Tile(*lie) if lie[0] <= lie[1] else Tile(*lie[::-1])


class Plan(NamedTuple):
    """`end`, below, is the number that the run has to start from."""

    run: tuple[Lie, ...] = ()
    spares: tuple[Lie, ...] = ()

    @property
    def tiles(self) -> list[Tile]:
        return [*map(tile_of, self.run + self.spares)]

    def is_spare(self, tile: Tile) -> bool:
        return tile in map(tile_of, self.spares)

    def for_hand(self, hand: Sequence[Tile]) -> "Plan":
        """Less the tiles that have gone. Any that are new go last, in the order of `hand`."""
        run, spares = (tuple(lie for lie in group if tile_of(lie) in hand) for group in self)
        known = set(self.tiles)
        return Plan(run, spares + tuple((t.high, t.low) for t in hand if t not in known))

    def after(self, earlier: "Plan") -> "Plan":
        """With the tiles that have left `earlier` in front, where an undo brings them back."""
        held = set(self.tiles)
        run, spares = (tuple(lie for lie in group if tile_of(lie) not in held) for group in earlier)
        return Plan(run + self.run, spares + self.spares)

    def couplings(self, end: int) -> list[bool]:
        """Whether each tile of the run matches what is before it."""
        return [near == tip for (near, _), tip in zip(self.run, self.tips(end), strict=False)]

    def tips(self, end: int) -> list[int]:
        return [end, *(far for _, far in self.run)]

    def chain(self, end: int) -> list[Tile]:
        """The run, up to its first break."""
        return self.tiles[: [*self.couplings(end), False].index(False)]

    def placed(self, tile: Tile, end: int, *, is_spare: bool, before: Tile | None = None) -> "Plan":
        """With `tile` before another, or last. Tiles of the run turn where that joins them."""
        (lie,) = (lie for lie in self.run + self.spares if tile_of(lie) == tile)
        run, spares = ([other for other in group if other != lie] for group in self)
        group = spares if is_spare else run
        places = (place for place, other in enumerate(group) if tile_of(other) == before)
        group.insert(next(places, len(group)), lie)
        return Plan(_joined(run, end), tuple(spares))

    def nudged(self, tile: Tile, end: int, step: int) -> "Plan":
        """One place on or back. The gap between the run and the spares counts as a place."""
        row: list[Tile | None] = [*self.tiles]
        row.insert(len(self.run), None)
        place = min(max(0, row.index(tile) + step), len(row) - 1)
        row.remove(tile)
        before = row[place] if place < len(row) else None
        return self.placed(tile, end, is_spare=place > row.index(None), before=before)

    def turned(self, tile: Tile) -> "Plan":
        groups = (((b, a) if tile_of((a, b)) == tile else (a, b) for a, b in g) for g in self)
        return Plan(*map(tuple, groups))

    def with_run(self, run: Sequence[Tile], end: int) -> "Plan":
        rest = tuple(lie for lie in self.run + self.spares if tile_of(lie) not in run)
        return Plan(_joined(run, end), rest)


def _joined(run: Sequence[Lie], end: int) -> tuple[Lie, ...]:
    joined = []
    for near, far in run:
        joined.append((far, near) if far == end else (near, far))
        end = joined[-1][1]
    return tuple(joined)
