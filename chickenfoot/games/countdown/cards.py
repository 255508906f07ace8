"""The pictures of drawing, and of hands that count against you."""

from chickenfoot.engine import Tile
from chickenfoot.games.cards import Card, counting, drawing
from chickenfoot.games.countdown.rules import CountdownRules


def stuck(rules: CountdownRules) -> Card:
    if rules.draws_on:
        return drawing("If nothing fits, draw until a tile does. With none left, pass.")
    return drawing("If nothing fits, draw one tile. Play it if you can, or else pass.")


def scoring(rules: CountdownRules) -> Card:
    caption = "When somebody runs out, or nobody can play, add up the dots in your hand."
    held = [(5, 3), (4, 0), (2, 1)]
    if rules.double_blank:
        caption, held[-1] = f"{caption} The 0-0 counts {rules.double_blank}.", (0, 0)
    worth = {pips: rules.points(Tile(*sorted(pips))) for pips in held}
    return counting(caption, worth, f"{sum(worth.values())} against you")
