"""A review's findings, in words."""

from collections.abc import Callable
from functools import partial

from chickenfoot.app.reviewing import Reviewing
from chickenfoot.app.wording.narration import place
from chickenfoot.app.wording.phrases import counted, listed, names
from chickenfoot.coach.mistakes import Mistake
from chickenfoot.coach.review import Choice
from chickenfoot.engine import DRAW, Move, Round

ABOUT_COSTS = (
    "These points are the coach’s estimate, and are not on the score sheet. They measure the gap "
    "between you and your opponents, so they can be more than your own score. A risk counts even "
    "if you got away with it."
)
ABOUT_LUCK = (
    "Luck is how many points better (+) or worse (-) than an average deal your dealt hand was "
    "expected to do, however it was then played."
)
ABOUT_LOSSES = (
    "Lost to mistakes is how much further ahead, or less far behind, better play might have "
    "left you. It is not part of your score, and can be more than it."
)


def move_words(position: Round, move: Move, *, has_labels: bool) -> str:
    return f"{move.tile} {place(position, move, has_labels=has_labels)}"


def cost_words(mistake: Mistake) -> str:
    return f"about {counted(mistake.points, 'point')}"


def repeat_words(mistake: Mistake) -> str:
    """For the choice at which a repeated slip is charged."""
    others = [str(choice.step + 1) for choice in mistake.choices if choice != mistake.worst]
    moves = f"moves {listed(others)}" if len(others) > 1 else f"move {others[0]}"
    return f"It is the same slip as at {moves}, and is counted once, here."


def describe_step(seen: Reviewing, *, has_labels: bool) -> str:
    history = seen.played.history
    if seen.step == len(history):
        return f"The round is over, with {counted(seen.played.scores()[seen.seat], 'point')} left."
    seat, move = history[seen.step]
    words = partial(move_words, seen.position, has_labels=has_labels)
    deed = f"played {words(move)}" if move.tile else "drew" if move is DRAW else "passed"
    told = f"Move {seen.step + 1} of {len(history)}: {names(seen.match.table)[seat]} {deed}."
    return f"{told} {_grade(seen, words)}" if seat == seen.seat and move.tile else told


def _grade(seen: Reviewing, words: Callable[[Move], str]) -> str:
    if seen.choices is None:
        return "Not graded yet."
    choice = seen.choices.get(seen.step)
    if not choice:
        return "It was forced, so it is not graded."
    for mistake in seen.mistakes:
        if choice in mistake.choices:
            return _fault(choice, mistake, words(choice.best))
    if choice.best == choice.played:
        return "The coach would play that too."
    return f"The coach leans to {words(choice.best)}, but the gap is too small to be sure of."


def _fault(choice: Choice, mistake: Mistake, better: str) -> str:
    if choice != mistake.worst:
        charged = mistake.worst.step + 1
        return (
            f"{better} was better. It is the same slip as at move {charged}, and is counted once."
        )
    verdict = f"{better} was better, by {cost_words(mistake)}."
    return f"{verdict} {repeat_words(mistake)}" if len(mistake.choices) > 1 else verdict
