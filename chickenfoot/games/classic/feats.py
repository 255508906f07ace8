"""The trophies of classic dominoes."""

from chickenfoot.engine import Kind
from chickenfoot.games.classic.scoring import is_capicua
from chickenfoot.games.feats import Feat, Trophy, in_any_round
from chickenfoot.games.game import Game, Round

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


FEATS = {
    "shutout": Feat(
        Trophy(
            "Shutout",
            "You won before any opponent had scored.",
            "Win a game before any opponent scores.",
            ((0, 0),),
        ),
        _shut_out,
    ),
    "both-ends": Feat(
        Trophy(
            "Either way",
            "You won the game with a last tile that fit both ends.",
            "Win a game with a last tile whose two numbers match the two ends.",
            ((2, 6),),
        ),
        _won_on_both_ends,
    ),
    "big-five": Feat(
        Trophy(
            "High five",
            f"You scored {_BIG_SCORE} or more with one tile.",
            f"Score {_BIG_SCORE} or more with one tile in All Fives.",
            ((5, 5),),
        ),
        in_any_round(_scored_big),
    ),
}
