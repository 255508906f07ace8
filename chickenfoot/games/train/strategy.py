"""Mexican Train for the bot: rules of thumb, and playouts."""

from collections.abc import Sequence
from typing import cast

from chickenfoot.bots.strategy import Merits
from chickenfoot.bots.tileset import BIT, DOUBLE, HIGHEST_OF, WITH, TileSet
from chickenfoot.bots.worlds import World
from chickenfoot.engine import Move, Observation, Tile
from chickenfoot.games.countdown.strategy import CountdownStrategy
from chickenfoot.games.train.board import PUBLIC, TrainBoard, train_of
from chickenfoot.games.train.playout import Trains, play_out
from chickenfoot.games.train.rules import TrainRules
from chickenfoot.games.train.runs import in_order, longest_run
from chickenfoot.phrases import counted

# What each rule of thumb is worth, in points shed.
_TILE_IN_THE_RUN = 8
_MARKER_OFF = 20
_COVERED_DOUBLE = 15
_STOPPING = -100


class TrainStrategy(CountdownStrategy[TrainRules]):
    def __init__(self, seen: Observation) -> None:
        super().__init__(seen)
        board, players = cast(TrainBoard, self.position.board), len(seen.hand_sizes)
        seats = [(seen.seat + place) % players for place in range(players)]
        self._places = {label: n for n, label in enumerate([*map(train_of, seats), PUBLIC])}
        lines = [seen.line(label) for label in self._places]
        self._trains = Trains(
            ends=[line.end if line else seen.center or 0 for line in lines],
            is_open=[bool(line and line.is_marked) for line in lines[:-1]] + [True],
            may_chain=[seat in board.may_chain for seat in seats],
            open_double=self._places.get(board.open_double or ""),
            is_chaining=board.is_chaining,
        )

    def rule_of_thumb(self, move: Move) -> float:
        """Shed heavy tiles, keep a run for the seat's own train, and keep that train private."""
        if not move.tile:
            return _STOPPING
        worth = self.rules.points(move.tile) + _TILE_IN_THE_RUN * self._run_after(move)
        return worth + _MARKER_OFF * self._unmarks(move) + _COVERED_DOUBLE * self._can_cover(move)

    def merits(self, move: Move, names: Sequence[str]) -> Merits:
        pressing = ["takes your marker off"] * self._unmarks(move)
        pressing += ["is a double that you can cover"] * self._can_cover(move)
        run = self._run_after(move)
        return Merits(
            pressing, [f"keeps a run of {counted(run, 'tile')} for your train"] * (run > 0)
        )

    def longest_run(self) -> list[Tile]:
        hand, end = self.position.hand, self._trains.ends[0]
        if not self.seen.root:
            hand &= ~DOUBLE[end]  # That one is for the center.
        return in_order(longest_run(hand, end, self.rules.double_blank), end)

    def play_out(self, move: Move, world: World) -> list[int]:
        if not move.tile or not move.line:
            return self._count(play_out(world, self._trains._replace(is_chaining=False), 1))
        first = BIT[move.tile], self._places[move.line]
        return self._count(play_out(world, self._trains, 0, first))

    def _play_from_center(self, world: World, turn: int) -> list[TileSet]:
        return play_out(world, self._trains, turn)

    def _unmarks(self, move: Move) -> bool:
        return move.line == train_of(self.seen.seat) and self._trains.is_open[0]

    def _can_cover(self, move: Move) -> bool:
        tile = move.tile
        return bool(tile and tile.is_double and self.position.hand & WITH[tile.low] != BIT[tile])

    def _run_after(self, move: Move) -> int:
        """How many tiles could follow on the seat's own train, always taking the highest."""
        assert move.tile
        kept, end, run = self.position.hand ^ BIT[move.tile], self._trains.ends[0], 0
        if move.line == train_of(self.seen.seat):
            end = move.tile.other(end)
        while fits := kept & WITH[end]:
            tile, low, high = HIGHEST_OF[fits.bit_length()]
            kept, end, run = kept ^ tile, low + high - end, run + 1
        return run


STRATEGY = TrainStrategy
