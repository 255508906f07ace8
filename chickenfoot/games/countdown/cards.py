"""The pictures of drawing, and of hands that count against you."""

from chickenfoot.engine import Tile
from chickenfoot.games.cards import Card, counting, drawing, tile_counts
from chickenfoot.games.countdown.rules import CountdownRules
from chickenfoot.language import tr


def stuck(rules: CountdownRules) -> Card:
    if rules.draws_on:
        return drawing(tr("If nothing fits, draw until a tile does. With none left, pass."))
    return drawing(tr("If nothing fits, draw one tile. Play it if you can, or else pass."))


def scoring(rules: CountdownRules) -> Card:
    caption = tr("When somebody runs out, or nobody can play, add up the dots in your hand.")
    held = [(5, 3), (4, 0), (2, 1)]
    if rules.double_blank:
        held[-1] = (0, 0)
        caption += f" {tile_counts(held[-1], rules.double_blank)}"
    worth = {pips: rules.points(Tile(*sorted(pips))) for pips in held}
    # For translators: a label in one of Help's pictures, with room for about 20 letters.
    return counting(caption, worth, tr("{points} against you", points=sum(worth.values())))
