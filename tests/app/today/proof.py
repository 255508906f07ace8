"""A second opinion on a puzzle: every legal move is tried, with none of the coach's code."""

from chickenfoot.app.today.book import BOOK
from chickenfoot.app.today.puzzles import Puzzle
from chickenfoot.games.puzzles import played_at_random


def book(game, stride=1):
    for entry in BOOK[game].split()[::stride]:
        yield Puzzle(played_at_random(game, *map(int, entry.split("/"))))


def after(played, move):
    twin = played.rewound(len(played.history))
    twin.play(move)
    return twin


def can_force(played, seat, is_wanted):
    """Whether `seat` can bring about such an ending, whatever the other does."""
    if played.is_over:
        return is_wanted(played)
    if [str(step.move) for step in played.history[-6:]] == ["pass"] * 6:
        return False
    results = (can_force(after(played, move), seat, is_wanted) for move in played.legal_moves())
    return any(results) if played.turn == seat else all(results)


def is_sound(puzzle):
    """The answer is sure to go out, and after any other play the rival is sure to win."""
    played, right = puzzle.played, puzzle.seen.same_as(puzzle.best)
    return all(
        can_force(after(played, move), 0, lambda end: not end.hands[0])
        if move in right
        else can_force(after(played, move), 1, lambda end: end.outcome.winners == (1,))
        for move in played.legal_moves()
    )
