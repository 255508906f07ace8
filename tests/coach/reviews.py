"""Reviews with given findings."""

from chickenfoot import Move
from chickenfoot.coach.review import Choice, RoundReview


def graded(*turns, luck=0.0):
    """Each turn is the move played, the better move and the cost. 2 and over is a mistake."""
    choices = [
        Choice(step, Move.parse(played), Move.parse(best), cost, 1.0, cost >= 2)
        for step, (played, best, cost) in enumerate(turns)
    ]
    return RoundReview(tuple(choices), luck)


def review_of(*costs, luck=0.0):
    """Each cost has a better tile of its own."""
    return graded(*((f"{n}-11@1", f"{n}-12@1", cost) for n, cost in enumerate(costs)), luck=luck)
