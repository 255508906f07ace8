"""Chicken Foot's own trophies."""

from chickenfoot.games.feats import Feat, Trophy, in_any_round
from chickenfoot.games.foot.board import TOE, TOES
from chickenfoot.games.game import Round
from chickenfoot.language import tr


def _built_a_whole_foot(played: Round, seat: int) -> bool:
    own = {step.move.tile for step in played.history if step.seat == seat}
    toes = [line.parent for line in played.lines if line.role == TOE and own & {*line.tiles[:1]}]
    return any(
        toes.count(line.label) == len(TOES) and line.tiles[-1] in own for line in played.lines
    )


def _went_out_unchecked(played: Round, seat: int) -> bool:
    own = (step.move for step in played.history if step.seat == seat)
    return not played.hands[seat] and all(move.tile for move in own)


def _went_out_on_a_double(played: Round, seat: int) -> bool:
    last = None if played.hands[seat] else played.history[-1].move.tile
    return last is not None and last.is_double


def feats() -> dict[str, Feat]:
    return {
        "whole-foot": Feat(
            Trophy(
                # For translators: each trophy has a playful title, what its holder did, and how to
                # earn it.
                tr("All my own toes"),
                tr("You laid a double and all three of its toes."),
                tr("Lay a double, and fill all three of its toes yourself."),
                "footprint",
            ),
            in_any_round(_built_a_whole_foot),
        ),
        "sure-footed": Feat(
            Trophy(
                tr("Sure-footed"),
                tr("You went out without drawing or passing."),
                tr("Go out of a round without drawing or passing."),
                "bird rusty glad",
            ),
            in_any_round(_went_out_unchecked),
        ),
        "last-double": Feat(
            Trophy(
                tr("Last laugh"),
                tr("You went out on a double."),
                tr("Go out with a double as your last tile."),
                ((3, 3),),
            ),
            in_any_round(_went_out_on_a_double),
        ),
    }
