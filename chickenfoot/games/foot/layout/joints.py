"""The ways in which a tile can rest against the one before it.

Points are complex numbers. A joint is described from the middle of the earlier tile, looking along
its line: the real axis runs ahead and the imaginary axis to the right. Bends are radians,
clockwise. At every bend that a joint allows, a tile touches its parent and is clear of its
siblings and its grandparent, so none of that is ever checked while laying out.
"""

from math import radians

HAIRLINE = 0.02


class Joint:
    """A tile turns about `anchor`, from which its middle is `reach` away, as the tile sees it.

    One that `rolls` also keeps its distance from the square half that is centred on the anchor, so
    it goes round that half's corner and lies flat against its side at a right angle.
    `bends` are those worth trying, in degrees, the best-looking first.
    """

    def __init__(
        self,
        anchor: complex,
        reach: complex,
        bends: tuple[int, ...],
        *,
        rolls: bool = False,
        is_double: bool = False,
    ) -> None:
        self.anchor, self.reach = anchor, reach + HAIRLINE
        self.rolls, self.is_double = rolls, is_double
        self.bends = [radians(bend) for bend in bends]
        self.rest, self.least, self.most = self.bends[0], min(self.bends), max(self.bends)
        self.can_turn = len(bends) > 1

    def loosened(self, gap: float) -> "Joint":
        """A rolling joint held straight, but `gap` further ahead, and so no longer touches."""
        return Joint(self.anchor + gap, self.reach, (0,), rolls=True, is_double=self.is_double)


def _square(edge: complex, bend: int) -> Joint:
    """Flat against the middle of a double's side."""
    return Joint(edge, 1, (bend,))


def _on_corner(corner: complex, *bends: int, aside: float = 0) -> Joint:
    """With its end on a double's corner, and moved `aside` to clear the next branch."""
    return Joint(corner, complex(1, aside), bends)


END_TO_END = Joint(0.5, 1, (0, -20, 20, -40, 40, -65, 65, -90, 90), rolls=True)
CROSSWISE = Joint(0.5, 0.5, (0, -18, 18, -34, 34), rolls=True, is_double=True)
TOES = (
    _on_corner(0.5 - 1j, -33, -14, -55, -80, aside=-0.05),
    _square(0.5, 0),
    _on_corner(0.5 + 1j, 33, 14, 55, 80, aside=0.05),
)
# By how many there are.
LEGS = {
    0: (),
    4: (_square(0.5, 0), _square(1j, 90), _square(-0.5, 180), _square(-1j, 270)),
    6: (
        _square(0.5, 0),
        _on_corner(0.5 + 1j, 50, 18, 70),
        _on_corner(-0.5 + 1j, 130, 162, 110),
        _square(-0.5, 180),
        _on_corner(-0.5 - 1j, 230, 198, 250),
        _on_corner(0.5 - 1j, 310, 342, 290),
    ),
}
