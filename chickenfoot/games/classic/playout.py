"""Playing an imagined round to its end, quickly."""

from chickenfoot.bots.tileset import HIGHEST_OF, TileSet, points
from chickenfoot.bots.worlds import World
from chickenfoot.games.classic.board import OTHERS
from chickenfoot.games.classic.ends import Ends
from chickenfoot.games.classic.stakes import Stakes

# The place that moves, its tile, the ends that it finds, what it scores, and the ends it leaves.
Play = tuple[int, TileSet, Ends, int, Ends]


def play_out(world: World, first: Play, stakes: Stakes) -> list[int]:
    """What each side scores from here.

    After `first`, everyone makes a multiple of five in All Fives if they can. They prefer a double,
    then their heaviest tile, and lay it where it scores most, or else on the lowest end. A test
    holds this to the engine.
    """
    hands, players, sides, wanted = (
        world.hands.copy(),
        len(world.hands),
        stakes.sides,
        stakes.wanted,
    )
    boneyard = world.boneyard.copy() if stakes.rules.draw_limit else []
    scored, passes, all_pass = [0] * sides, 0, stakes.rules.all_pass
    turn, tile, before, gain, ends = first
    hands[turn] ^= tile
    while passes < players:
        if gain:
            scored[turn % sides] += gain
            if scored[turn % sides] >= wanted[turn % sides]:
                return scored
        if not hands[turn]:
            pips = pips_by_side(hands, sides)
            own = pips[turn % sides]
            scored[turn % sides] += stakes.for_going_out(own, sum(pips) - own, tile, before)
            return scored
        turn = (turn + 1) % players
        hand, fits = hands[turn], ends.fits
        while boneyard and not hand & fits:
            hand |= boneyard.pop()
        if playable := hand & ends.scoring or hand & fits:
            tile = HIGHEST_OF[playable.bit_length()][0]
            hands[turn], before, (gain, ends) = hand ^ tile, ends, ends[tile][0]
            if passes:
                gain, passes = gain + all_pass * (passes == OTHERS), 0
        else:
            hands[turn], passes, gain = hand, passes + 1, 0
    winner, won = stakes.for_a_block(hands)
    scored[winner] += won
    return scored


def pips_by_side(hands: list[TileSet], sides: int) -> list[int]:
    return [points(sum(hands[side::sides])) for side in range(sides)]
