"""A review's findings, in words."""

from collections.abc import Callable
from functools import partial
from typing import Any

from chickenfoot.app.study.reviewing import Reviewing
from chickenfoot.bots.contrasts import Contrast
from chickenfoot.coach.mistakes import Mistake
from chickenfoot.coach.review import Choice
from chickenfoot.engine import PASS, Move, Observation
from chickenfoot.games import strategy_for
from chickenfoot.games.words import Words
from chickenfoot.language import Phrase, tr, tr_n, worded_cache
from chickenfoot.phrases import capitalized, listed

ABOUT_COSTS = Phrase(
    "These points are the coach’s estimate, and are not on the score sheet. They measure the gap "
    "between you and your opponents, so they can be more than your own score. A risk counts even "
    "if you got away with it."
)
ABOUT_CHANCES = Phrase(
    "In this game only winning the round counts, so each of the coach’s points is one chance in a "
    "hundred of winning it. They are an estimate, and a risk counts even if you got away with it."
)
BY_SEARCH = Phrase(
    "It is a close call by search: no one fact settles it, but this did better when the coach "
    "played both out."
)
ABOUT_LUCK = Phrase(
    "Luck is how many points better (+) or worse (-) than an average deal your dealt hand was "
    "expected to do, however it was then played."
)
ABOUT_LOSSES = Phrase(
    "Lost to mistakes is how much further ahead, or less far behind, better play might have "
    "left you. It is not part of your score, and can be more than it."
)
# What a move that lays no tile was, for you and for anybody else.
_DEEDS = {
    "draw": (Phrase("You drew."), Phrase("{name} drew.")),
    "pass": (Phrase("You passed."), Phrase("{name} passed.")),
    "knock": (Phrase("You knocked."), Phrase("{name} knocked.")),
    "done": (Phrase("You stopped there."), Phrase("{name} stopped there.")),
}


def sentence(clause: str) -> str:
    return f"{capitalized(clause)}."


@worded_cache(256)
def reason_for(seen: Reviewing, index: int, choice: Choice) -> Contrast | None:
    """What a mistake in round `index` gave away, if the position shows that."""
    if not choice.habit:
        return None
    strategy = strategy_for(seen.position_at(index, choice.step))
    return next(strategy.contrasts(choice.played, choice.best, seen.match.table.words.names))


def move_words(words: Words[Any], position: Observation, move: Move, *, has_labels: bool) -> str:
    if not move.tile:
        # For translators: the name of the move that ends a chain early.
        return tr("Stopping")
    return f"{move.tile} {words.aim(position, move.line, has_labels=has_labels)}"


def cost_words(mistake: Mistake) -> str:
    return tr_n("about {count} point", "about {count} points", mistake.points)


def repeat_words(mistake: Mistake) -> str:
    """For the choice at which a repeated slip is charged."""
    others = [str(choice.step + 1) for choice in mistake.choices if choice != mistake.worst]
    return tr_n(
        "It is the same slip as at move {moves}, and is counted once, here.",
        "It is the same slip as at moves {moves}, and is counted once, here.",
        len(others),
        moves=listed(others),
    )


def describe_step(seen: Reviewing, *, has_labels: bool) -> str:
    history = seen.played.history
    if seen.step == len(history):
        return _ending(seen)
    seat, move = history[seen.step]
    place = tr("Move {number} of {total}", number=seen.step + 1, total=len(history))
    told = f"{place}: {_deed(seen, has_labels)}"
    words = partial(move_words, seen.match.table.words, seen.position, has_labels=has_labels)
    is_graded = seat == seen.seat and not move.is_for_want_of_a_tile
    return f"{told} {_grade(seen, words)}" if is_graded else told


def _ending(seen: Reviewing) -> str:
    points = seen.played.scores()[seen.seat]
    if seen.played.rules.lowest_wins:
        return tr_n(
            "The round is over, with {count} point left.",
            "The round is over, with {count} points left.",
            points,
        )
    return tr_n(
        "The round is over, with {count} point won.",
        "The round is over, with {count} points won.",
        points,
    )


def _deed(seen: Reviewing, has_labels: bool) -> str:
    (seat, move), words = seen.played.history[seen.step], seen.match.table.words
    if not move.tile:
        yours, theirs = _DEEDS["knock" if move == PASS and words.knocks else move.kind]
        return yours() if seat == words.you else theirs(name=words.names[seat])
    where = words.aim(seen.position, move.line, has_labels=has_labels)
    if seat == words.you:
        return tr("You played {tile} {where}.", tile=move.tile, where=where)
    return tr("{name} played {tile} {where}.", name=words.names[seat], tile=move.tile, where=where)


def _grade(seen: Reviewing, words: Callable[[Move], str]) -> str:
    choice = seen.choices.get(seen.step)
    if not choice:
        is_forced = len(seen.position.choices) == 1
        return tr("It was forced, so it is not graded.") if is_forced else tr("Not graded yet.")
    for mistake in seen.mistakes:
        if choice in mistake.choices:
            return f"{_fault(choice, mistake, words(choice.best))} {_why(seen, choice)}"
    if choice.best == choice.played:
        return tr("The coach would play that too.")
    # For translators: {move} is as in "6-4 on a 4", or is "Stopping".
    return tr(
        "The coach leans to {move}, but the gap is too small to be sure of.",
        move=words(choice.best),
    )


def _why(seen: Reviewing, choice: Choice) -> str:
    if not (reason := reason_for(seen, seen.index, choice)):
        return BY_SEARCH()
    # For translators: each part is a whole clause, such as "it sheds 12 points".
    return tr(
        "The move played: {fault}. The better one: {merit}.",
        fault=reason.gave_away,
        merit=reason.kept,
    )


def _fault(choice: Choice, mistake: Mistake, better: str) -> str:
    if choice != mistake.worst:
        return tr(
            "Better was {move}. It is the same slip as at move {number}, and is counted once.",
            move=better,
            number=mistake.worst.step + 1,
        )
    verdict = tr_n(
        "Better was {move}, by about {count} point.",
        "Better was {move}, by about {count} points.",
        mistake.points,
        move=better,
    )
    return f"{verdict} {repeat_words(mistake)}" if len(mistake.choices) > 1 else verdict
