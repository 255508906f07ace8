"""One round, from the deal until somebody goes out or play is blocked."""

from bisect import insort
from collections.abc import Iterable

from chickenfoot.engine.board import Board, Line
from chickenfoot.engine.deal import Deal
from chickenfoot.engine.moves import DRAW, PASS, IllegalMoveError, Move, Step
from chickenfoot.engine.observation import Observation
from chickenfoot.engine.rules import Rules, require, rules_or_standard
from chickenfoot.engine.tiles import Tile


class Round:
    def __init__(self, deal: Deal, rules: Rules, totals: tuple[int, ...] | None = None) -> None:
        deal.check(rules)
        self.deal = deal
        self.rules = rules
        self._totals = totals or (0,) * len(deal.hands)
        self._board = Board(deal.center, rules)
        self._hands = [sorted(hand) for hand in deal.hands]
        self._boneyard = list(reversed(deal.boneyard))
        self._history: list[Step] = []
        self._drawn: Tile | None = None
        double = Tile(deal.center, deal.center)
        holders = (seat for seat, hand in enumerate(deal.hands) if double in hand)
        self._turn = next(holders, deal.first)
        self._is_over = self._is_blocked()

    @classmethod
    def from_deal(
        cls,
        center: int,
        hands: Iterable[Iterable[Tile | str]],
        boneyard: Iterable[Tile | str],
        first: int = 0,
        *,
        rules: Rules | None = None,
    ) -> "Round":
        """Start from given tiles. Raises ValueError unless they are a whole, fair deal."""
        if not isinstance(hands, Iterable):
            raise ValueError(f"hands is a list of hands, not {hands!r:.40}")
        deal = Deal(center, tuple(map(_tiles, hands)), _tiles(boneyard), first)
        return cls(deal, rules_or_standard(rules))

    @property
    def turn(self) -> int:
        """The seat to move. Once the round is over, the seat that moved last."""
        return self._turn

    @property
    def is_over(self) -> bool:
        return self._is_over

    @property
    def went_out(self) -> int | None:
        """The seat that laid its last tile. None in a round that is unfinished or blocked."""
        return None if self._hands[self._turn] else self._turn

    @property
    def drawn(self) -> Tile | None:
        """The tile drawn in this turn."""
        return self._drawn

    @property
    def hands(self) -> tuple[tuple[Tile, ...], ...]:
        return tuple(map(tuple, self._hands))

    @property
    def boneyard(self) -> tuple[Tile, ...]:
        return tuple(reversed(self._boneyard))

    @property
    def lines(self) -> tuple[Line, ...]:
        return self._board.lines

    @property
    def foot_is_dead(self) -> bool:
        """Whether the board alone proves that the open foot cannot be finished."""
        return self._board.foot_is_dead

    @property
    def history(self) -> tuple[Step, ...]:
        return tuple(self._history)

    def scores(self) -> tuple[int, ...]:
        """The points in each hand, which are the round's scores once it is over."""
        return tuple(sum(map(self.rules.points, hand)) for hand in self._hands)

    def legal_moves(self) -> tuple[Move, ...]:
        if self._is_over:
            return ()
        hand, targets = self._hands[self._turn], self._board.targets
        plays = tuple(Move(tile, label) for tile in hand for label in targets(tile))
        return plays or (DRAW if self._may_draw() else PASS,)

    def play(self, move: Move | str) -> None:
        """Make a move for the seat whose turn it is. On an error nothing changes."""
        # A Move is parsed as well, since anyone can build one out of anything.
        move = Move.parse(str(move) if isinstance(move, Move) else move)
        if self._is_over:
            raise IllegalMoveError(f"{move} comes too late: the round is over")
        seat, hand = self._turn, self._hands[self._turn]
        if move.tile is not None and move.line is not None:
            if move.tile not in hand:
                raise IllegalMoveError(f"seat {seat} does not hold {move.tile}")
            self._board.lay(move.tile, move.line)
            hand.remove(move.tile)
        else:
            self._check_stuck(move)
        self._drawn = self._boneyard.pop() if move is DRAW else None
        if self._drawn:
            insort(hand, self._drawn)
        self._history.append(Step(seat, move))
        self._is_over = not hand or self._is_blocked()
        if move is not DRAW and not self._is_over:
            self._turn = (seat + 1) % len(self._hands)

    def observe(self, seat: int) -> Observation:
        require("seat", seat, range(len(self._hands)))
        return Observation(
            seat=seat,
            rules=self.rules,
            center=self.deal.center,
            hand=tuple(self._hands[seat]),
            legal_moves=self.legal_moves() if seat == self._turn else (),
            lines=self.lines,
            hand_sizes=tuple(map(len, self._hands)),
            boneyard_size=len(self._boneyard),
            totals=self._totals,
            history=self.history,
        )

    def rewound(self, steps: int) -> "Round":
        """A new round with the same deal and the first `steps` moves of this one."""
        earlier = Round(self.deal, self.rules, self._totals)
        for step in self._history[:steps]:
            earlier.play(step.move)
        return earlier

    def _may_draw(self) -> bool:
        return bool(self._boneyard) and self._drawn is None

    def _check_stuck(self, move: Move) -> None:
        if self._board.takes_any(self._hands[self._turn]):
            raise IllegalMoveError(f"seat {self._turn} has a tile that fits, and must play")
        if move is PASS and self._may_draw():
            raise IllegalMoveError(f"seat {self._turn} must draw before passing")
        if move is DRAW and not self._may_draw():
            raise IllegalMoveError(
                "only one tile is drawn in a turn" if self._drawn else "the boneyard is empty"
            )

    def _is_blocked(self) -> bool:
        return not self._boneyard and not any(map(self._board.takes_any, self._hands))


def _tiles(pile: Iterable[Tile | str]) -> tuple[Tile, ...]:
    if isinstance(pile, str) or not isinstance(pile, Iterable):
        raise ValueError(f"a hand or a boneyard is a list of tiles, not {pile!r:.40}")
    return tuple(Tile.parse(str(tile) if isinstance(tile, Tile) else tile) for tile in pile)
