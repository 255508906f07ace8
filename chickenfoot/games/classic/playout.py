"""Playing an imagined round to its end, quickly."""

from chickenfoot.bots.tileset import HIGHEST_OF, WITH, TileSet, points
from chickenfoot.bots.worlds import World
from chickenfoot.games.classic.board import fives
from chickenfoot.games.classic.rules import ClassicRules


class Ends:
    """The lines that can take a tile: the number that each shows, and what each counts."""

    def __init__(self, is_fives: bool) -> None:
        self.numbers: list[int] = []
        self._counts: list[int] = []
        self._is_fives = is_fives
        self._hub: int | None = None  # The number of the double that further lines open from.
        self._gate: int | None = None  # The line whose next tile opens one.

    def copy(self) -> "Ends":
        twin = Ends(self._is_fives)
        twin.numbers, twin._counts = self.numbers.copy(), self._counts.copy()
        twin._hub, twin._gate = self._hub, self._gate
        return twin

    def lay(self, low: int, high: int, line: int) -> int:
        """Returns what the tile scores. Lines count from 0."""
        numbers, counts = self.numbers, self._counts
        if not numbers:
            numbers += [low] if low == high else [low, high]
            counts += [low + high] if low == high else [low, high]
        else:
            numbers[line] = end = low + high - numbers[line]
            counts[line] = low + high if low == high else end
            if line == self._gate and self._hub is not None:
                counts.append(2 * self._hub if len(numbers) == 1 else 0)
                self._gate = len(numbers) if self._is_fives and len(numbers) < 3 else None
                numbers.append(self._hub)
        if low == high and self._hub is None and (self._is_fives or len(numbers) == 1):
            self._hub, self._gate = low, line
        return fives(sum(counts)) if self._is_fives else 0


def play_out(
    world: World,
    ends: Ends,
    rules: ClassicRules,
    wanted: list[int],
    first: tuple[int, TileSet, int],
) -> list[int]:
    """What each side scores from here. `wanted` is how far each is from the target.

    `first` is the place that moves, its tile and the line. After that everyone plays a double if
    they can, and otherwise their heaviest tile, on the first line that takes it. A test holds
    this to the engine.
    """
    hands, ends, sides = world.hands.copy(), ends.copy(), len(wanted)
    boneyard = world.boneyard.copy() if rules.draw_limit else []
    scored, passes, went_out = [0] * sides, 0, None
    turn, playable, line = first
    while passes < len(hands):
        if playable:
            tile, low, high = HIGHEST_OF[playable.bit_length()]
            if line < 0:
                line = next(n for n, end in enumerate(ends.numbers) if end in (low, high))
            hands[turn] ^= tile
            scored[turn % sides] += ends.lay(low, high, line)
            if scored[turn % sides] >= wanted[turn % sides]:
                return scored
            if not hands[turn]:
                went_out = turn % sides
                break
        passes = 0 if playable else passes + 1
        turn, line, fits = (turn + 1) % len(hands), -1, 0
        for end in ends.numbers:
            fits |= WITH[end]
        while boneyard and not hands[turn] & fits:
            hands[turn] |= boneyard.pop()
        playable = hands[turn] & fits
    pips = [points(sum(hands[side::sides])) for side in range(sides)]
    winner, won = rules.winnings(pips, went_out)
    if winner is not None:
        scored[winner] += won
    return scored
