"""What earns a trophy: the feats that all games share, and each game's own."""

from collections.abc import Callable

from chickenfoot.app.model.match import Match
from chickenfoot.games.feats import Trophy


def _went_out_every_round(match: Match, seat: int) -> bool:
    rounds = match.game.rounds
    return len(rounds) >= 3 and not any(played.hands[seat] for played in rounds)


SHARED: dict[str, tuple[Trophy, Callable[[Match, int], bool]]] = {
    "sweep": (
        Trophy(
            "Clean sweep",
            "You went out in every round.",
            "Go out in every round of a game that has three or more.",
            "star",
        ),
        _went_out_every_round,
    ),
}


def trophies_in(game: str) -> dict[str, Trophy]:
    return {name: trophy for name, (trophy, _) in SHARED.items()}


def done_in(match: Match) -> list[str]:
    """The names of the trophies that a finished game is good for."""
    if match.helped or match.table.is_company:
        return []
    return [name for name, (_, is_done) in SHARED.items() if is_done(match, match.table.people[0])]
