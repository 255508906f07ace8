"""Games between bots on duplicate deals, and what the results show."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from math import sqrt
from random import Random
from statistics import NormalDist, fmean, variance
from traceback import extract_tb
from typing import NamedTuple

from chickenfoot.engine import GameRules, Reason
from chickenfoot.games.game import Game
from chickenfoot.lab.players import find_factory

_Z = NormalDist().inv_cdf(0.975)


class BotError(Exception):
    """A bot raised an error, called sys.exit() or chose an illegal move."""


class Played(NamedTuple):
    """One game, in the order of the bots rather than of the seats. A shared win is split."""

    wins: tuple[float, ...]
    totals: tuple[int, ...]
    rounds: int
    blocked_rounds: int


class Estimate(NamedTuple):
    """A mean and its 95% interval."""

    mean: float
    low: float
    high: float


class Standing(NamedTuple):
    bot: str
    wins: Estimate
    points: Estimate


@dataclass(frozen=True)
class Series:
    """Each deal is played once with each bot on each side, so that luck mostly cancels.

    A side is one seat, or with partners two.
    """

    bots: tuple[str, ...]
    rules: GameRules
    seed: int
    players: int

    def __post_init__(self) -> None:
        self.rules.check_table(self.players)

    def check_bots(self) -> None:
        """Refuse a bot that cannot be found. This imports it, so it belongs in a worker."""
        for name in self.bots:
            find_factory(name, self.rules.game)

    def seats(self, index: int) -> list[int]:
        """Each bot's side. Following a weak player pays, so each deal has its own order."""
        players = len(self.bots)
        deal, turned = divmod(index, players)
        random = Random(deal).random
        order = [0, *sorted(range(1, players), key=lambda _: random())]
        return [(place + turned) % players for place in order]

    def play_game(self, index: int) -> Played:
        code = f"arena-{self.seed}-{index // len(self.bots)}"
        game = Game.new(self.players, code, rules=self.rules)
        sides, taken = self.rules.sides(self.players), self.seats(index)
        names = {seat: name for n, name in zip(taken, self.bots, strict=True) for seat in sides[n]}
        bots = {}
        for seat, name in names.items():
            with _blaming(name, game):
                bots[seat] = find_factory(name, self.rules.game)(index * self.players + seat)
        while not (outcome := game.outcome):
            table = game.next_round() if game.round.is_over else game.round
            with _blaming(names[table.turn], game):
                table.play(bots[table.turn].choose(table.observe(table.turn)))
        endings = [table.outcome.reason for table in game.rounds if table.outcome]
        return Played(
            wins=tuple((outcome.places[side] == 1) / outcome.places.count(1) for side in taken),
            totals=tuple(outcome.points[side] for side in taken),
            rounds=len(endings),
            blocked_rounds=endings.count(Reason.BLOCKED),
        )

    def standings(self, results: Sequence[Played]) -> list[Standing]:
        players = len(self.bots)
        return [
            Standing(
                name,
                share([result.wins[place] for result in results]),
                average([result.totals[place] for result in results], players),
            )
            for place, name in enumerate(self.bots)
        ]


def share(outcomes: Sequence[float]) -> Estimate:
    """Wilson's interval, which holds up near 0% and 100%. It takes the games as independent."""
    games, mean = len(outcomes), fmean(outcomes)
    middle = (games * mean + _Z**2 / 2) / (games + _Z**2)
    reach = _Z * sqrt(games * mean * (1 - mean) + _Z**2 / 4) / (games + _Z**2)
    return Estimate(mean, max(0, middle - reach), min(1, middle + reach))


def average(values: Sequence[float], group: int = 1) -> Estimate:
    """The normal interval. Each `group` of values in a row shares a deal, and counts as one."""
    means = [fmean(values[start : start + group]) for start in range(0, len(values), group)]
    mean, reach = fmean(means), _Z * sqrt(variance(means) / len(means))
    return Estimate(mean, mean - reach, mean + reach)


@contextmanager
def _blaming(name: str, game: Game) -> Iterator[None]:
    try:
        yield
    except BaseException as error:  # sys.exit() is no Exception.
        place = extract_tb(error.__traceback__)[-1]
        raise BotError(
            f"{name} failed in round {len(game.rounds)} of deal {game.code}, "
            f"after {len(game.round.history)} moves: {type(error).__name__}: {error} "
            f"({place.filename}, line {place.lineno})"
        ) from error
