"""The open ends as a search sees them. What a tile does to them is worked out once, and kept."""

from chickenfoot.bots.tileset import BIT, DOUBLE, HIGHEST_OF, NUMBERS, WITH, TileSet, tile_set
from chickenfoot.games.classic.board import fives

# The number that it takes, what it adds to the sum, and how many more ends wait behind it: each
# side of a double opens only when the one before has a tile.
End = tuple[int, int, int]
# The ends, and whether the next double will be the spinner.
Layout = tuple[tuple[End, ...], bool]

# By an end's number, then by a remainder of five: the tiles that would count that much there.
_COUNTING = [
    [
        tile_set(
            tile
            for tile in BIT
            if number in tile and tile.other(number) * (1 + tile.is_double) % 5 == remainder
        )
        for remainder in range(5)
    ]
    for number in NUMBERS
]


def laid(layout: Layout, low: int, high: int, place: int, *, is_fives: bool) -> Layout:
    """With a tile on the end at `place`. An end that this opens goes last."""
    (ends, awaits_spinner), is_double = layout, low == high
    behind = 2 if is_double and awaits_spinner else 0
    awaits_spinner = awaits_spinner and not is_double
    if not ends:
        if is_double:
            return ((low, 2 * low * is_fives, behind + 1),), awaits_spinner
        return ((low, low * is_fives, 0), (high, high * is_fives, 0)), awaits_spinner
    number, _, waiting = ends[place]
    left = low + high - number
    grown = (*ends[:place], (left, left * (1 + is_double) * is_fives, behind), *ends[place + 1 :])
    if waiting:
        grown += ((number, 2 * number if waiting == 3 else 0, waiting - 1),)
    return grown, awaits_spinner


class Ends(dict[TileSet, list[tuple[int, "Ends"]]]):
    """From a tile that fits to each way of laying it, best score first: that, and the ends after.

    `scoring` has the tiles that can make the sum a multiple of five, and `fits_both` those that
    would be a capicúa.
    """

    __slots__ = ("_chart", "_layout", "fits", "fits_both", "scoring", "total")

    def __init__(self, layout: Layout, chart: "Chart") -> None:
        self._layout, self._chart = layout, chart
        total = fits = scoring = 0
        for number, count, _ in layout[0]:
            total += count
            fits |= WITH[number]
        if chart.is_fives:
            for number, count, waiting in layout[0]:
                # The spinner, as the first tile, goes on counting until both sides are covered.
                rest = total if waiting == 3 else total - count
                scoring |= _COUNTING[number][-rest % 5]
        self.total, self.fits, self.scoring, self.fits_both = total, fits or ~0, scoring, 0
        if len(layout[0]) == 2:
            (one, _, _), (other, _, _) = layout[0]
            self.fits_both = WITH[one] & WITH[other] & ~DOUBLE[one]

    def __missing__(self, tile: TileSet) -> list[tuple[int, "Ends"]]:
        _, low, high = HIGHEST_OF[tile.bit_length()]
        layout, chart, ways = self._layout, self._chart, []
        ends, last = layout[0] or ((low, 0, 0),), None
        for place, end in enumerate(ends):
            if end != last and (end[0] == low or end[0] == high):
                after, last = (
                    chart.find(laid(layout, low, high, place, is_fives=chart.is_fives)),
                    end,
                )
                ways.append((fives(after.total), after))
        if len(ways) > 1:
            ways.sort(key=lambda way: -way[0])
        self[tile] = ways
        return ways


class Chart:
    """Every set of ends that has been met. Their order makes no difference, so it is dropped."""

    def __init__(self, *, is_fives: bool) -> None:
        self.is_fives = is_fives
        self._known: dict[Layout, Ends] = {}

    def find(self, layout: Layout) -> Ends:
        key = tuple(sorted(layout[0])), layout[1]
        if (ends := self._known.get(key)) is None:
            ends = self._known[key] = Ends(key, self)
        return ends
