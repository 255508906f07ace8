"""Rewrites the book of daily puzzles: `.venv/bin/python -m tools.find_puzzles`."""

from collections import Counter
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path
from textwrap import fill

from chickenfoot.app.today import book
from chickenfoot.app.today.puzzles import RIVAL, YOU, Puzzle
from chickenfoot.coach.endings import Fate
from chickenfoot.games import TITLES
from chickenfoot.games.game import Round
from chickenfoot.games.puzzles import played_at_random

SIZE = 400
MOST_ALIKE = 0.5  # The share of the book that may turn on one idea.
SLACK = 3
MOST_STEPS = 14  # Before the puzzle, which keeps its board small.
MOST_WAYS = 40
LONGEST_STORY = 7
HEAD = '''"""Each puzzle's deal, and how many moves into it. `tools/find_puzzles.py` writes this."""

BOOK = {
'''


def is_fit(puzzle: Puzzle) -> bool:
    seen = puzzle.seen
    return (
        3 <= seen.hand_sizes[YOU] <= 4
        and 2 <= seen.hand_sizes[RIVAL] <= 4
        and 3 <= len(seen.choices) <= 4
        and not seen.waiting()
        and _has_one_way_out(puzzle.played)
        and _is_clear(puzzle)
        and sum(one.ways for one in puzzle.endings.values()) <= MOST_WAYS
        and all(len(puzzle.story(move)) <= LONGEST_STORY for move in puzzle.choices)
        and _leaves_no_choice(puzzle)
        and bool(puzzle.reason())
    )


def _has_one_way_out(played: Round) -> bool:
    """Only to save time: it rules most positions out without finding all of their endings."""
    return len([*islice(filter(_goes_out, _after_each(played)), 2)]) == 1


def _goes_out(played: Round) -> bool:
    if played.is_over or len(played.history) > MOST_STEPS + LONGEST_STORY:
        return not played.hands[YOU]
    if len(choices := played.observe(played.turn).choices) == 1:
        played.play(choices[0][0])
        return _goes_out(played)
    return (any if played.turn == YOU else all)(map(_goes_out, _after_each(played)))


def _after_each(played: Round) -> Iterator[Round]:
    for move, *_ in played.observe(played.turn).choices:
        (after := played.rewound(len(played.history))).play(move)
        yield after


def _is_clear(puzzle: Puzzle) -> bool:
    *others, best = sorted(one.fate for one in puzzle.endings.values())
    return best is Fate.OUT and {*others} == {Fate.LOST}


def _leaves_no_choice(puzzle: Puzzle) -> bool:
    played = puzzle.endings[puzzle.best].played
    replies = (deed.step for deed in puzzle.story(puzzle.best) if deed.seat == RIVAL)
    return all(len(played.rewound(step).observe(RIVAL).choices) == 1 for step in replies)


def found_in(game: str) -> Iterator[tuple[str, Puzzle]]:
    """At most one from a deal."""
    for deal in count():
        whole = played_at_random(game, deal, MOST_STEPS + 1)
        held = len(whole.deal.hands[YOU])
        for steps, (seat, move) in enumerate(whole.history):
            if seat == YOU and move.tile:
                if 3 <= held <= 4 and is_fit(puzzle := Puzzle(whole.rewound(steps))):
                    yield f"{deal}/{steps}", puzzle
                    break
                held -= 1


def varied(game: str) -> Iterator[str]:
    """At no point of the book has one idea more than its share."""
    ideas: Counter[object] = Counter()
    for entry, puzzle in found_in(game):
        first, reply, *_ = puzzle.story(puzzle.best)
        idea = reply.is_pass, first.tile and first.tile.is_double
        if ideas[idea] <= MOST_ALIKE * ideas.total() + SLACK:
            ideas[idea] += 1
            yield entry


def main() -> None:
    pages = {game: fill(" ".join(islice(varied(game), SIZE)), 100) for game in TITLES}
    body = "".join(f'    "{game}": """\n{page}\n""",\n' for game, page in pages.items())
    Path(book.__file__).write_text(f"{HEAD}{body}}}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
