"""Mexican Train's own trophies."""

from chickenfoot.engine import Kind
from chickenfoot.games.feats import Feat, Trophy, in_any_round
from chickenfoot.games.game import Round
from chickenfoot.games.train.board import train_of

_FULL_TABLE = 4
_LONG_TRAIN = 16
_DOUBLES = 4


def _rode_every_train(played: Round, seat: int) -> bool:
    ridden = {step.move.line for step in played.history if step.seat == seat}
    return len(played.hands) >= _FULL_TABLE and all(line.label in ridden for line in played.lines)


def _laid_a_long_train(played: Round, seat: int) -> bool:
    own = (step.seat == seat and step.move.line == train_of(seat) for step in played.history)
    return sum(own) >= _LONG_TRAIN


def _covered_own_doubles(played: Round, seat: int) -> bool:
    covered, layers = 0, dict[str | None, int]()
    for event in played.events:
        covered += event.kind is Kind.SATISFIED and event.seat == layers[event.line] == seat
        if event.kind is Kind.DEMANDED:
            layers[event.line] = event.seat
    return covered >= _DOUBLES


FEATS = {
    "every-train": Feat(
        Trophy(
            "All aboard",
            "You played on every train in one round.",
            "Play on every train in one round, at a table of four or more.",
            "locomotive",
        ),
        in_any_round(_rode_every_train),
    ),
    "long-train": Feat(
        Trophy(
            "Long haul",
            f"You laid {_LONG_TRAIN} tiles on your own train in one round.",
            f"Lay {_LONG_TRAIN} tiles on your own train in one round.",
            ((1, 5), (5, 2)),
        ),
        in_any_round(_laid_a_long_train),
    ),
    "covered": Feat(
        Trophy(
            "Double-decker",
            f"You laid and covered {_DOUBLES} doubles in one round.",
            f"Lay {_DOUBLES} doubles in one round, and cover each one yourself.",
            ((1, 1), (2, 2), (3, 3)),
        ),
        in_any_round(_covered_own_doubles),
    ),
}
