"""Reviews with given findings."""

from chickenfoot import Move
from chickenfoot.coach.review import Choice, RoundReview


def graded(*turns, luck=0.0):
    """Each turn is the move played, the better move and the cost. 2 and over is a mistake.

    The fault is in keeping the better tile, unless the turn ends with another habit, or None.
    """
    choices = []
    for step, (played, best, cost, *habit) in enumerate(turns):
        name = [*habit, "weight"][0]
        choices.append(Choice(step, *map(Move.parse, (played, best)), cost, 1.0, cost >= 2, name))
    return RoundReview(tuple(choices), luck)


def review_of(*costs, luck=0.0):
    """Each cost has a better tile of its own."""
    return graded(*((f"{n}-11@1", f"{n}-12@1", cost) for n, cost in enumerate(costs)), luck=luck)
