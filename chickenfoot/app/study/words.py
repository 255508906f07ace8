"""A review's findings, in words."""

from collections.abc import Callable
from functools import partial
from typing import Any

from chickenfoot.app.study.reviewing import Reviewing
from chickenfoot.coach.mistakes import Mistake
from chickenfoot.coach.review import Choice
from chickenfoot.engine import Move, Observation
from chickenfoot.games.words import Words
from chickenfoot.phrases import counted, listed, plural

ABOUT_COSTS = (
    "These points are the coach’s estimate, and are not on the score sheet. They measure the gap "
    "between you and your opponents, so they can be more than your own score. A risk counts even "
    "if you got away with it."
)
ABOUT_CHANCES = (
    "In this game only winning the round counts, so each of the coach’s points is one chance in a "
    "hundred of winning it. They are an estimate, and a risk counts even if you got away with it."
)
BY_SEARCH = (
    "It is a close call by search: no one fact settles it, but this did better when the coach "
    "played both out."
)
ABOUT_LUCK = (
    "Luck is how many points better (+) or worse (-) than an average deal your dealt hand was "
    "expected to do, however it was then played."
)
ABOUT_LOSSES = (
    "Lost to mistakes is how much further ahead, or less far behind, better play might have "
    "left you. It is not part of your score, and can be more than it."
)


def move_words(words: Words[Any], position: Observation, move: Move, *, has_labels: bool) -> str:
    if not move.tile:
        return "Stopping"
    return f"{move.tile} {words.aim(position, move.line, has_labels=has_labels)}"


def cost_words(mistake: Mistake) -> str:
    return f"about {counted(mistake.points, 'point')}"


def repeat_words(mistake: Mistake) -> str:
    """For the choice at which a repeated slip is charged."""
    others = [str(choice.step + 1) for choice in mistake.choices if choice != mistake.worst]
    moves = f"{plural('move', 'moves', len(others))} {listed(others)}"
    return f"It is the same slip as at {moves}, and is counted once, here."


def describe_step(seen: Reviewing, *, has_labels: bool) -> str:
    history = seen.played.history
    if seen.step == len(history):
        points = counted(seen.played.scores()[seen.seat], "point")
        is_cost = seen.played.rules.lowest_wins
        return f"The round is over, with {points} {'left' if is_cost else 'won'}."
    (seat, move), table = history[seen.step], seen.match.table
    words = partial(move_words, table.words, seen.position, has_labels=has_labels)
    others = {"draw": "drew", "pass": table.words.passing.past, "done": "stopped there"}
    deed = others.get(move.kind) or f"played {words(move)}"
    told = f"Move {seen.step + 1} of {len(history)}: {table.words.names[seat]} {deed}."
    is_graded = seat == seen.seat and not move.is_for_want_of_a_tile
    return f"{told} {_grade(seen, words)}" if is_graded else told


def _grade(seen: Reviewing, words: Callable[[Move], str]) -> str:
    choice = seen.choices.get(seen.step)
    if not choice:
        is_forced = len(seen.position.choices) == 1
        return "It was forced, so it is not graded." if is_forced else "Not graded yet."
    for mistake in seen.mistakes:
        if choice in mistake.choices:
            return f"{_fault(choice, mistake, words(choice.best))} {_why(choice)}"
    if choice.best == choice.played:
        return "The coach would play that too."
    return f"The coach leans to {words(choice.best)}, but the gap is too small to be sure of."


def _why(choice: Choice) -> str:
    if not choice.reason:
        return BY_SEARCH
    return f"The move played {choice.reason.gave_away}. The better one {choice.reason.kept}."


def _fault(choice: Choice, mistake: Mistake, better: str) -> str:
    if choice != mistake.worst:
        charged = mistake.worst.step + 1
        return (
            f"Better was {better}. It is the same slip as at move {charged}, and is counted once."
        )
    verdict = f"Better was {better}, by {cost_words(mistake)}."
    return f"{verdict} {repeat_words(mistake)}" if len(mistake.choices) > 1 else verdict
