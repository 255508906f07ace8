"""Playing an imagined round to its end, quickly."""

from chickenfoot.bots.tileset import HIGHEST_OF, TileSet, points
from chickenfoot.bots.worlds import World
from chickenfoot.games.classic.ends import Ends
from chickenfoot.games.classic.rules import ClassicRules

# The place that moves, its tile, what that scores, and the ends that it leaves.
Play = tuple[int, TileSet, int, Ends]


def play_out(world: World, first: Play, rules: ClassicRules, wanted: list[int]) -> list[int]:
    """What each side scores from here. `wanted` is how far each is from the target.

    After `first`, everyone makes a multiple of five in All Fives if they can. They prefer a double,
    then their heaviest tile, and lay it where it scores most, or else on the lowest end. A test
    holds this to the engine.
    """
    hands, players, sides = world.hands.copy(), len(world.hands), len(wanted)
    boneyard = world.boneyard.copy() if rules.draw_limit else []
    scored, passes, went_out = [0] * sides, 0, None
    turn, tile, gain, ends = first
    hands[turn] ^= tile
    while passes < players:
        if gain:
            scored[turn % sides] += gain
            if scored[turn % sides] >= wanted[turn % sides]:
                return scored
        if not hands[turn]:
            went_out = turn % sides
            break
        turn = (turn + 1) % players
        hand, fits = hands[turn], ends.fits
        while boneyard and not hand & fits:
            hand |= boneyard.pop()
        if playable := hand & ends.scoring or hand & fits:
            tile = HIGHEST_OF[playable.bit_length()][0]
            hands[turn], passes, (gain, ends) = hand ^ tile, 0, ends[tile][0]
        else:
            hands[turn], passes, gain = hand, passes + 1, 0
    winner, won = rules.winnings(pips_by_side(hands, sides), went_out)
    if winner is not None:
        scored[winner] += won
    return scored


def pips_by_side(hands: list[TileSet], sides: int) -> list[int]:
    return [points(sum(hands[side::sides])) for side in range(sides)]
