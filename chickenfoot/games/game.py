"""A game: its rules, its shuffles and the rounds played from them. The rules choose which game."""

import re
from collections.abc import Iterable, Sequence

from chickenfoot.engine import (
    Deal,
    GameRules,
    IllegalMoveError,
    MalformedMoveError,
    Move,
    Outcome,
    Tile,
    dealing,
    new_code,
    normalize_code,
)
from chickenfoot.engine.outcome import Past
from chickenfoot.engine.round import BaseRound
from chickenfoot.games import TITLES, rules_type, standard
from chickenfoot.language import tr


class Round(BaseRound):
    @classmethod
    def from_deal(
        cls,
        center: int | None,
        hands: Iterable[Iterable[Tile | str]],
        boneyard: Iterable[Tile | str],
        first: int | None = 0,
        *,
        rules: GameRules | None = None,
    ) -> "Round":
        """Start from given tiles. Raises ValueError unless they are a whole, fair deal."""
        if not isinstance(hands, Iterable):
            raise ValueError(f"hands is a list of hands, not {hands!r:.40}")
        deal = Deal(center, tuple(map(_tiles, hands)), _tiles(boneyard), first)
        rules = _or_standard(rules)
        dealing.check(deal, rules)
        return cls(deal, rules)

    def play(self, move: Move | str) -> None:
        try:
            super().play(move)
        except IllegalMoveError:
            line = Move.parse(str(move)).line
            if line and not any(re.fullmatch(rules_type(game).labels, line) for game in TITLES):
                why = tr(
                    "{text} is not a move: no game has a line {line}",
                    text=f"{str(move)!r:.40}",
                    line=line[:20],
                )
                raise MalformedMoveError(why) from None
            raise


class Game:
    def __init__(
        self, rules: GameRules, players: int, code: str, shuffles: Sequence[Sequence[Tile]] = ()
    ) -> None:
        """The rounds for which no shuffle is given get theirs from `code`.

        A game with a fixed number of rounds makes them all now, and any other as it needs them.
        """
        rules.check_table(players)
        self.rules = rules
        self.players = players
        self.code = code
        self.shuffles = tuple(map(tuple, shuffles))
        for index, tiles in enumerate(self.shuffles):
            dealing.check(dealing.cut(tiles, rules, players, index), rules)
        self._shuffle_up_to(rules.round_count or 1)
        self._rounds = [Round(dealing.cut(self.shuffles[0], rules, players, 0), rules)]
        self._earlier_scores: list[tuple[int, ...]] = []
        self._earlier_totals = (0,) * players

    @classmethod
    def new(
        cls, players: int = 4, deal: str | None = None, *, rules: GameRules | None = None
    ) -> "Game":
        """Shuffle every round from the code `deal`, or from a random code."""
        rules = _or_standard(rules)
        return cls(rules, players, new_code() if deal is None else normalize_code(deal))

    @classmethod
    def of_round(cls, played: Round) -> "Game":
        """A game that has reached `played`, and knows nothing of the rounds before it."""
        game = cls(played.rules, len(played.hands), "position")
        game._rounds, game._earlier_totals = [played], played.watch().totals
        return game

    @property
    def rounds(self) -> tuple[Round, ...]:
        """The rounds dealt so far."""
        return tuple(self._rounds)

    @property
    def round(self) -> Round:
        return self._rounds[-1]

    @property
    def is_over(self) -> bool:
        return self.round.is_over and self.rules.ends_game(len(self._rounds), self.totals())

    @property
    def outcome(self) -> Outcome | None:
        if not self.is_over:
            return None
        sheet = [played.outcome.points for played in self._rounds if played.outcome]
        sides = self.rules.sides(self.players)
        return self.rules.judge_game(sides, sides.pick(self.totals()), sheet)

    def next_round(self) -> Round:
        if not self.round.is_over:
            raise IllegalMoveError(tr("the next round cannot be dealt until this one is over"))
        if self.is_over:
            raise IllegalMoveError(tr("there is no next round: the game is over"))
        index, past = len(self._rounds), self._past()
        self._earlier_totals = self.totals()
        self._earlier_scores.append(self.round.scores())
        self._shuffle_up_to(index + 1)
        deal = dealing.cut(self.shuffles[index], self.rules, self.players, index, past)
        self._rounds.append(Round(deal, self.rules, self._earlier_totals, index))
        return self.round

    def branch(self) -> "Game":
        """A copy to go on with from a round that is over. The two share the rounds so far."""
        twin = object.__new__(Game)
        vars(twin).update(vars(self))
        twin._rounds, twin._earlier_scores = self._rounds.copy(), self._earlier_scores.copy()
        return twin

    def rewind(self, steps: int) -> None:
        """Take the current round back to when `steps` moves had been made."""
        self._rounds[-1] = self.round.rewound(steps)

    def score_sheet(self) -> list[tuple[int, ...]]:
        """The scores of each finished round."""
        return self._earlier_scores + ([self.round.scores()] if self.round.is_over else [])

    def totals(self) -> tuple[int, ...]:
        """Points scored in the play count at once, and hands when their round is over."""
        return (0,) * self.players if self._is_wiped else self._added_up

    def winners(self) -> tuple[int, ...]:
        """The seats that won or share the win. Empty until the game is over."""
        return outcome.winners if (outcome := self.outcome) else ()

    @property
    def _added_up(self) -> tuple[int, ...]:
        now = self.round.scores() if self.round.is_over else self.round.scored
        return tuple(map(sum, zip(self._earlier_totals, now, strict=True)))

    @property
    def _is_wiped(self) -> bool:
        return self.rules.wipes(self._added_up)

    def _past(self) -> Past:
        outcome, history = self.round.outcome, self.round.history
        return Past(
            outcome.seat if outcome else None, history[0].seat if history else None, self._is_wiped
        )

    def _shuffle_up_to(self, count: int) -> None:
        missing = range(len(self.shuffles), count)
        self.shuffles += tuple(dealing.shuffle(self.code, self.rules, index) for index in missing)


def _or_standard(rules: object) -> GameRules:
    """Only None means the standard game: `{}` is the same mistake as `{"top": 9}`."""
    if rules is None:
        return standard()
    if not isinstance(rules, GameRules):
        raise TypeError(
            f"rules must be a Rules, a TrainRules, a ClassicRules or None, not {rules!r:.40}"
        )
    return rules


def _tiles(pile: Iterable[Tile | str]) -> tuple[Tile, ...]:
    if isinstance(pile, str) or not isinstance(pile, Iterable):
        raise ValueError(f"a hand or a boneyard is a list of tiles, not {pile!r:.40}")
    return tuple(Tile.parse(str(tile) if isinstance(tile, Tile) else tile) for tile in pile)
