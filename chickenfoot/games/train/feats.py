"""Mexican Train's own trophies."""

from chickenfoot.engine import Kind
from chickenfoot.games.feats import Feat, Trophy, in_any_round
from chickenfoot.games.game import Round
from chickenfoot.games.train.board import train_of
from chickenfoot.language import tr, tr_n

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


def feats() -> dict[str, Feat]:
    return {
        "every-train": Feat(
            Trophy(
                # For translators: each trophy has a playful title, what its holder did, and how to
                # earn it.
                tr("All aboard"),
                tr("You played on every train in one round."),
                tr("Play on every train in one round, at a table of four or more."),
                "locomotive",
            ),
            in_any_round(_rode_every_train),
        ),
        "long-train": Feat(
            Trophy(
                tr("Long haul"),
                tr_n(
                    "You laid {count} tile on your own train in one round.",
                    "You laid {count} tiles on your own train in one round.",
                    _LONG_TRAIN,
                ),
                tr_n(
                    "Lay {count} tile on your own train in one round.",
                    "Lay {count} tiles on your own train in one round.",
                    _LONG_TRAIN,
                ),
                ((1, 5), (5, 2)),
            ),
            in_any_round(_laid_a_long_train),
        ),
        "covered": Feat(
            Trophy(
                tr("Double-decker"),
                tr_n(
                    "You laid and covered {count} double in one round.",
                    "You laid and covered {count} doubles in one round.",
                    _DOUBLES,
                ),
                tr_n(
                    "Lay {count} double in one round, and cover it yourself.",
                    "Lay {count} doubles in one round, and cover each one yourself.",
                    _DOUBLES,
                ),
                ((1, 1), (2, 2), (3, 3)),
            ),
            in_any_round(_covered_own_doubles),
        ),
    }
