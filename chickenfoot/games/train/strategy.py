"""Mexican Train for the bot: rules of thumb, a learned network, and playouts."""

from collections.abc import Iterator, Sequence
from functools import cache, partial
from typing import cast

from chickenfoot.bots import network
from chickenfoot.bots.contrasts import Contrast
from chickenfoot.bots.strategy import Merits
from chickenfoot.bots.tileset import BIT, DOUBLE, WITH, TileSet
from chickenfoot.bots.worlds import World
from chickenfoot.engine import Move, Observation, Tile
from chickenfoot.games.countdown.strategy import CountdownStrategy
from chickenfoot.games.train import lessons, reasons
from chickenfoot.games.train.board import PUBLIC, TrainBoard, train_of
from chickenfoot.games.train.features import Aftermath
from chickenfoot.games.train.ladder import LADDER
from chickenfoot.games.train.playout import play_out
from chickenfoot.games.train.rules import TrainRules
from chickenfoot.games.train.runs import in_order, longest_run
from chickenfoot.games.train.trains import OWN, Play, Trains

# What each rule of thumb is worth. Together they make Normal an even match for the yardstick.
_SPARE = 25
_MARKER_OFF = 40
_BARE_DOUBLE = 45  # One laid elsewhere, with no spare to follow it.
_STOPPING = -1000


class TrainStrategy(CountdownStrategy[TrainRules]):
    ladder = LADDER
    close_call = 6.0
    most_worlds = 300
    points_a_rating = 0.8

    def __init__(self, seen: Observation) -> None:
        super().__init__(seen)
        board, players = cast(TrainBoard, self.position.board), len(seen.hand_sizes)
        seats = [(seen.seat + place) % players for place in range(players)]
        places = {label: n for n, label in enumerate([*map(train_of, seats), PUBLIC])}
        lines = [seen.line(label) for label in places]
        self._trains = Trains(
            ends=[line.end if line else seen.center or 0 for line in lines],
            is_open=[bool(line and line.is_marked) for line in lines[:-1]] + [True],
            may_chain=[seat in board.may_chain for seat in seats],
            doubles=tuple(map(places.__getitem__, board.open_doubles)),
            has_doubled=board.has_doubled,
            is_chaining=board.is_chaining,
            goes_anywhere=self.rules.goes_anywhere,
        )
        self._plays = {
            move: Play(BIT[move.tile] if move.tile else 0, places.get(move.line or "", OWN))
            for move in seen.legal_moves
        }
        self._run_of = cache(partial(longest_run, double_blank=self.rules.double_blank))
        self._plan = cache(self._plan_for)

    def rule_of_thumb(self, move: Move) -> float:
        """Keep a run for the seat's own train, keep that train private, and shed heavy spares."""
        if not move.tile:
            return _STOPPING
        kept, after = self._after(move)
        spares = kept ^ after.safe_run(kept, self._run_of)
        worth = self.rules.points(move.tile) - _SPARE * spares.bit_count()
        is_elsewhere = after.has_doubled and after.doubles[-1] != OWN
        is_bare = is_elsewhere and not any(after.follow_ups(spares))
        return worth - _MARKER_OFF * after.is_open[OWN] - _BARE_DOUBLE * is_bare

    def rate(self, move: Move) -> float:
        from chickenfoot.games.train import weights  # Only Expert needs them.

        return network.rating(weights.LAYERS, weights.THOUSANDTHS, self.features(move))

    def features(self, move: Move) -> list[float]:
        play, blank = self._plays[move], self.rules.double_blank
        return Aftermath(self.position, self._trains, play, self._run_of, blank).features()

    def merits(self, move: Move, names: Sequence[str]) -> Merits:
        play, opponents = self._plays[move], self.others(names)
        return reasons.merits(play, self.position, self._trains, self._run_of, opponents)

    def contrasts(self, worse: Move, better: Move, names: Sequence[str]) -> Iterator[Contrast]:
        def upshot(move: Move) -> lessons.Upshot:
            kept, after = self._after(move)
            run = self._run_of(kept, after.ends[OWN])
            return lessons.Upshot(move.tile, self._plays[move].train, kept, run, after)

        follower = self.others(names)[0]
        return lessons.contrasts(self.seen, self.position, upshot(worse), upshot(better), follower)

    def longest_run(self) -> list[Tile]:
        hand, end = self.position.hand, self._trains.ends[OWN]
        if not self.seen.root:
            hand &= ~DOUBLE[end]  # That one is for the center.
        return in_order(self._run_of(hand, end), end)

    def play_out(self, move: Move, world: World) -> list[int]:
        kept, after = self._after(move)
        hands, end = [kept, *world.hands[1:]], after.ends[OWN]
        if kept:
            goes_on = after.has_doubled or (after.is_chaining and kept & WITH[end])
            trains = after if goes_on else after._replace(is_chaining=False)
            world = World(hands, world.boneyard)
            hands = play_out(
                world, trains, OWN if goes_on else 1, self._plan(kept, end), self.rules
            )
        return self._count(hands)

    def _play_from_center(self, world: World, turn: int) -> list[TileSet]:
        run = self._plan(world.hands[OWN], self._trains.ends[OWN])
        return play_out(world, self._trains, turn, run, self.rules)

    def _after(self, move: Move) -> tuple[TileSet, Trains]:
        play, position = self._plays[move], self.position
        return position.hand ^ play.tile, self._trains.after(play, position.hand | position.unseen)

    def _plan_for(self, hand: TileSet, end: int) -> list[TileSet]:
        return [BIT[tile] for tile in in_order(self._run_of(hand, end), end)]


STRATEGY = TrainStrategy
