"""The play screen at one moment, as plain values: a Sight, and what the player is doing with it."""

from typing import Any, NamedTuple

from chickenfoot.app.board.display import Display
from chickenfoot.app.board.marks import in_order
from chickenfoot.app.model.plan import Plan
from chickenfoot.app.model.sight import Sight
from chickenfoot.app.play.phase import CHOOSING, Phase
from chickenfoot.app.play.selection import Selection
from chickenfoot.engine import DONE, ONLOOKER, Deed, Move, Observation, Shape, Tile
from chickenfoot.games.words import Words


class Scene(NamedTuple):
    sight: Sight
    selection: Selection
    phase: Phase
    display: Display
    hand: list[Tile]  # In the order shown.
    plan: Plan | None  # Of the hand, in a game where one is laid out.

    @property
    def seen(self) -> Observation:
        return self.sight.seen

    @property
    def words(self) -> Words[Any]:
        return self.sight.words

    @property
    def has_hand(self) -> bool:
        return self.seen.seat != ONLOOKER

    @property
    def outlook(self) -> int:
        """The seat that the table is seen from: the viewer's, or else the next person's."""
        return self.seen.seat if self.has_hand else self.sight.next_person

    @property
    def news(self) -> list[Deed]:
        return self.sight.since(self.outlook)

    @property
    def may_undo(self) -> bool:
        return self.sight.may_undo or bool(self.selection.own_plan)

    @property
    def others(self) -> list[int]:
        """The seats that are shown. Round a snake they go as they sit, from the left."""
        count = len(self.seen.hand_sizes)
        if self.display.shape is Shape.SNAKE:
            way = -1 if self.seen.rules.is_anticlockwise else 1
            return [(self.outlook + way * step) % count for step in range(1, count)]
        return [seat for seat in range(count) if seat != self.words.you]

    @property
    def playable(self) -> list[Tile]:
        fitting = {move.tile for move in self.seen.legal_moves} if self.phase in CHOOSING else ()
        return [tile for tile in self.hand if tile in fitting]

    @property
    def glowing(self) -> list[Tile]:
        """While planning, the spares that would carry the run on."""
        if not (self.plan and self.selection.is_planning):
            return self.playable
        tip = self.plan.tips(self.own_end)[-1]
        return [tile for tile in self.hand[len(self.plan.run) :] if tip in tile]

    @property
    def cursor(self) -> Tile | None:
        return self.selection.cursor or next(iter(self.glowing or self.hand), None)

    @property
    def own_end(self) -> int:
        """The number that a planned run starts from."""
        own = self.seen.own_line()
        return own.end if own else self.seen.center or 0

    @property
    def chain(self) -> list[Move]:
        """The planned run, if two or more of its tiles can go down in this turn."""
        if not (self.plan and self.sight.may_chain and self.phase is Phase.TILE):
            return []
        own = self.seen.own_line()
        moves = [Move(tile, own.label) for tile in self.plan.chain(own.end)] if own else []
        return moves if len(moves) > 1 and moves[0] in self.seen.legal_moves else []

    @property
    def own_last(self) -> Deed | None:
        return self.sight.last_deed(self.seen.seat)

    @property
    def may_skip(self) -> bool:
        """Stuck twice running."""
        return self.phase is Phase.STUCK and self.own_last is not None and self.own_last.is_pass

    @property
    def may_hide(self) -> bool:
        return self.has_hand and self.sight.has_handovers

    @property
    def may_stop(self) -> bool:
        return self.phase in CHOOSING and DONE in self.seen.legal_moves

    @property
    def only_play(self) -> Move | None:
        """The play to make, when every legal move comes to the same."""
        if self.phase is Phase.WAIT:
            return forced if (forced := self.sight.forced) and forced.tile else None
        choices = self.seen.choices
        return choices[0][0] if self.phase is Phase.TILE and len(choices) == 1 else None

    def in_hand(self, text: str) -> Tile | None:
        return next((tile for tile in self.hand if str(tile) == text), None)

    def targets(self, tile: Tile | None) -> list[str]:
        """In the order of the list."""
        labels = [move.line for move in self.seen.legal_moves if move.line and move.tile == tile]
        if len(labels) < 2 or not self.plan:
            return labels
        lines = in_order(self.seen.lines, self.seen.seat)
        return [line.label for line in lines if line.label in labels]

    def target_like(self, label: str) -> str | None:
        """Where the lifted tile goes for a tap on `label`. Empty sides of one double are alike."""
        targets, tapped = self.targets(self.selection.lifted), self.seen.line(label)
        if label in targets:
            return label
        lines = filter(None, map(self.seen.line, targets))
        twins = (one for one in lines if tapped and one._replace(label=label) == tapped)
        return next((one.label for one in twins), None)

    def sole_tile(self, label: str) -> Tile | None:
        """With none lifted, the one tile that a tap on `label` can mean."""
        tiles = [move.tile for move in self.seen.legal_moves if move.line == label]
        return tiles[0] if len(tiles) == 1 and self.phase is Phase.TILE else None

    def gains(self, tile: Tile | None) -> tuple[int, ...]:
        """What it would score on each of its targets, if the player is to be shown that."""
        seen = self.seen
        if not (self.display.has_preview and seen.rules.sums_the_ends):
            return ()
        moves = (Move(tile, label) for label in self.targets(tile))
        return tuple(seen.rules.gain(seen.root, seen.lines, move) for move in moves)

    def choices(self, tile: Tile | None) -> list[list[str]]:
        """Its targets, with those that come to the same together."""
        groups = (same for same in self.seen.choices if tile and same[0].tile == tile)
        return [[move.line for move in same if move.line] for same in groups]

    def ends(self) -> dict[int, list[str]]:
        """Each number that is enough to say where the lifted tile goes, with its lines."""
        choices = self.choices(self.selection.lifted)
        numbers = [self.seen.end_of(labels[0]) for labels in choices]
        return {
            number: labels
            for number, labels in zip(numbers, choices, strict=True)
            if number is not None and numbers.count(number) == 1
        }
