"""The trophies of classic dominoes."""

from chickenfoot.engine import Kind
from chickenfoot.games.feats import Feat, Trophy, in_any_round
from chickenfoot.games.game import Game, Round

_BIG_SCORE = 25


def _shut_out(game: Game, seat: int) -> bool:
    own = game.rules.sides(game.players).of(seat)
    return not any(total for other, total in enumerate(game.totals()) if other not in own)


def _won_on_both_ends(game: Game, seat: int) -> bool:
    """Such a tile leaves the two ends alike."""
    played = game.round
    if played.hands[seat] or seat not in game.winners():
        return False
    *_, last = (event for event in played.events if event.kind is Kind.LAID)
    ends = [line.end for line in played.lines]
    is_single = last.tile is not None and not last.tile.is_double
    return is_single and len(ends) == 2 and ends[0] == ends[1]


def _scored_big(played: Round, seat: int) -> bool:
    own = (one for one in played.events if one.kind is Kind.SCORED and one.seat == seat)
    return any((one.number or 0) >= _BIG_SCORE for one in own)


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
