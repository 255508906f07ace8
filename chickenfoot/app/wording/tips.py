"""Short lessons for a first game, each for the moment when it first applies."""

from collections.abc import Iterator

from chickenfoot.app.wording.narration import empty_lines
from chickenfoot.app.wording.phrases import a_number, number, spelled
from chickenfoot.engine import DRAW, Round, Tile


def tips_for(played: Round) -> Iterator[tuple[str, str]]:
    """The name and text of each tip that applies to the seat to move, most pressing first."""
    rules, center, empty = played.rules, played.deal.center, empty_lines(played)
    moves = played.legal_moves()
    if moves[0] is DRAW:
        yield "draw", "When nothing fits, draw one tile. If it fits you play it; if not, you pass."
    if empty and len(empty[0].label) == 1 and moves[0].tile:
        legs = f"The {center}-{center} needs {spelled(rules.legs)} legs before any line can grow."
        yield "legs", f"{legs} Pick a raised tile with {a_number(center)}."
    if empty and len(empty[0].label) > 1:
        toes = f"Its three toes take {number(empty[0].end, 2)}, and all other lines wait."
        yield "foot", f"A double makes a chicken foot. {toes}"
    if played.lines and not empty and moves[0].tile:
        yield "ends", "Match either half of a tile to any open end. Be the first to run out."
    if rules.double_blank and Tile(0, 0) in played.hands[played.turn]:
        cost = f"It costs {rules.double_blank} points if you are caught with it"
        yield "blank", f"You hold the 0-0. {cost}, so play it early."
