"""The trophies of classic dominoes."""

from chickenfoot.engine import Kind
from chickenfoot.games.classic.scoring import is_capicua
from chickenfoot.games.feats import Feat, Trophy, in_any_round
from chickenfoot.games.game import Game, Round
from chickenfoot.language import tr

_BIG_SCORE = 25


def _shut_out(game: Game, seat: int) -> bool:
    own = game.rules.sides(game.players).of(seat)
    others = [other for other in range(game.players) if other not in own]
    return not any(scores[other] for scores in game.score_sheet() for other in others)


def _won_on_both_ends(game: Game, seat: int) -> bool:
    """Its two numbers match the two ends, which it leaves alike."""
    played = game.round
    if played.hands[seat] or seat not in game.winners():
        return False
    are_alike = len({line.end for line in played.lines}) == 1
    return are_alike and is_capicua(played.history[-1].move, played.lines)


def _scored_big(played: Round, seat: int) -> bool:
    own = (one for one in played.events if one.kind is Kind.SCORED and one.seat == seat)
    return played.rules.sums_the_ends and any((one.number or 0) >= _BIG_SCORE for one in own)


def feats() -> dict[str, Feat]:
    return {
        "shutout": Feat(
            Trophy(
                # For translators: each trophy has a playful title, what its holder did, and how to
                # earn it.
                tr("Shutout"),
                tr("You won before any opponent had scored."),
                tr("Win a game before any opponent scores."),
                ((0, 0),),
            ),
            _shut_out,
        ),
        "both-ends": Feat(
            Trophy(
                tr("Either way"),
                tr("You won the game with a last tile that fit both ends."),
                tr("Win a game with a last tile whose two numbers match the two ends."),
                ((2, 6),),
            ),
            _won_on_both_ends,
        ),
        "big-five": Feat(
            Trophy(
                tr("High five"),
                tr("You scored {points} or more with one tile.", points=_BIG_SCORE),
                tr("Score {points} or more with one tile in All Fives.", points=_BIG_SCORE),
                ((5, 5),),
            ),
            in_any_round(_scored_big),
        ),
    }
