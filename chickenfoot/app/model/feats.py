"""What earns a trophy: the feats that all games share, and each game's own."""

from collections.abc import Callable
from typing import NamedTuple

from chickenfoot.app.model.match import Match
from chickenfoot.games.feats import Trophy, feats_of
from chickenfoot.language import tr

_FEWEST_ROUNDS = 3  # A shorter game is mostly the luck of the deal.


class _Shared(NamedTuple):
    trophy: Trophy
    is_done: Callable[[Match, int], bool]  # By the seat that won.


def _is_long(match: Match) -> bool:
    return len(match.game.rounds) >= _FEWEST_ROUNDS


def _swept(match: Match, seat: int) -> bool:
    return _is_long(match) and not any(played.hands[seat] for played in match.game.rounds)


def _came_back(match: Match, seat: int) -> bool:
    sheet, worst = match.game.score_sheet(), max if match.table.rules.lowest_wins else min
    standings = match.table.rules.standings(sheet)[max(2, len(sheet) // 2) - 1 : -1]
    return any(
        totals[seat] == worst(totals) and match.table.sides.pick(totals).count(totals[seat]) == 1
        for totals, _ in standings
    )


def _shared() -> dict[str, _Shared]:
    return {
        "win": _Shared(
            # For translators: each trophy has a playful title, what its holder did, and how to earn
            # it.
            Trophy(
                tr("Out of the shell"),
                tr("You won a game."),
                tr("Win a game."),
                "bird chick-0 glad",
            ),
            lambda *_: True,
        ),
        "daily": _Shared(
            Trophy(
                tr("Rule the roost"),
                tr("You won the daily deal."),
                tr("Win a daily deal on its day."),
                "crown",
            ),
            lambda match, _: bool(match.daily),
        ),
        "comeback": _Shared(
            Trophy(
                tr("Comeback"),
                tr("You came from last place to win."),
                tr("Win from last place in the second half of a game of three or more rounds."),
                "rising",
            ),
            _came_back,
        ),
        "sweep": _Shared(
            Trophy(
                tr("Clean sweep"),
                tr("You went out in every round."),
                tr("Go out in every round of a game of three or more rounds."),
                "star",
            ),
            _swept,
        ),
        "expert": _Shared(
            Trophy(
                tr("Wiser than owls"),
                tr("You won a game against Expert."),
                tr("Win a game of three or more rounds against Expert."),
                "bird owl plume-1",
            ),
            lambda match, _: match.table.level == "expert" and _is_long(match),
        ),
    }


def trophies(game: str | None) -> dict[str, Trophy]:
    """A game's own, or with no game those that all share."""
    return {name: one.trophy for name, one in (feats_of(game) if game else _shared()).items()}


def done_in(match: Match) -> list[str]:
    """The trophies that a finished game is good for. In company, nobody knows whose they are."""
    if match.helped or match.table.is_company:
        return []
    game, (seat,) = match.game, match.table.people
    shared = _shared() if seat in game.winners() else {}
    return [
        *(name for name, feat in shared.items() if feat.is_done(match, seat)),
        *(name for name, feat in feats_of(match.slot.game).items() if feat.is_done(game, seat)),
    ]
