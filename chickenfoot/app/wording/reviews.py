"""A review's findings, in words."""

from chickenfoot.app.reviewing import Reviewing
from chickenfoot.app.wording.narration import place
from chickenfoot.app.wording.phrases import counted, names
from chickenfoot.coach.review import Choice
from chickenfoot.engine import DRAW, Move


def move_words(move: Move) -> str:
    return f"{move.tile} {place(move)}"


def cost_words(choice: Choice) -> str:
    return f"about {counted(max(1, round(choice.cost)), 'point')}"


def describe_step(seen: Reviewing) -> str:
    history = seen.played.history
    if seen.step == len(history):
        return f"The round is over, with {counted(seen.played.scores()[seen.seat], 'point')} left."
    seat, move = history[seen.step]
    deed = f"played {move_words(move)}" if move.tile else "drew" if move is DRAW else "passed"
    told = f"Move {seen.step + 1} of {len(history)}: {names(seen.match.table)[seat]} {deed}."
    return f"{told} {_grade(seen)}" if seat == seen.seat and move.tile else told


def _grade(seen: Reviewing) -> str:
    if seen.choices is None:
        return "Not graded yet."
    choice = seen.choices.get(seen.step)
    if not choice:
        return "It was forced, so it is not graded."
    if choice.is_mistake:
        return f"{move_words(choice.best)} was better, by {cost_words(choice)}."
    if choice.best == choice.played:
        return "The coach would play that too."
    return f"The coach leans to {move_words(choice.best)}, but the gap is too small to be sure of."
