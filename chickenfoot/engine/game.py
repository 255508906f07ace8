"""A game: its rules, its deals and the rounds played from them."""

from collections.abc import Sequence

from chickenfoot.engine.deal import Deal, new_code, normalize_code, shuffled
from chickenfoot.engine.moves import IllegalMoveError
from chickenfoot.engine.round import Round
from chickenfoot.engine.rules import Rules, rules_or_standard


class Game:
    def __init__(self, deals: Sequence[Deal], rules: Rules, code: str) -> None:
        if len(deals) != rules.round_count:
            raise ValueError(f"{rules.round_count} rounds need as many deals, not {len(deals)}")
        for deal in deals:
            deal.check(rules)
        self.deals = tuple(deals)
        self.rules = rules
        self.code = code
        self._rounds = [Round(deals[0], rules)]
        self._earlier_scores: list[tuple[int, ...]] = []

    @classmethod
    def new(
        cls, players: int = 4, deal: str | None = None, *, rules: Rules | None = None
    ) -> "Game":
        """Shuffle every round from the code `deal`, or from a random code."""
        rules = rules_or_standard(rules)
        rules.check_table(players)
        code = new_code() if deal is None else normalize_code(deal)
        deals = [shuffled(code, players, rules, index) for index in range(rules.round_count)]
        return cls(deals, rules, code)

    @property
    def players(self) -> int:
        return len(self.deals[0].hands)

    @property
    def rounds(self) -> tuple[Round, ...]:
        """The rounds dealt so far."""
        return tuple(self._rounds)

    @property
    def round(self) -> Round:
        return self._rounds[-1]

    @property
    def is_over(self) -> bool:
        return self.round.is_over and len(self._rounds) == len(self.deals)

    def next_round(self) -> Round:
        if not self.round.is_over:
            raise IllegalMoveError("the next round cannot be dealt until this one is over")
        if self.is_over:
            raise IllegalMoveError("there is no next round: the game is over")
        totals = self.totals()
        self._earlier_scores.append(self.round.scores())
        self._rounds.append(Round(self.deals[len(self._rounds)], self.rules, totals))
        return self.round

    def rewind(self, steps: int) -> None:
        """Take the current round back to when `steps` moves had been made."""
        self._rounds[-1] = self.round.rewound(steps)

    def score_sheet(self) -> list[tuple[int, ...]]:
        """The scores of each finished round."""
        return self._earlier_scores + ([self.round.scores()] if self.round.is_over else [])

    def totals(self) -> tuple[int, ...]:
        sheet = self.score_sheet()
        return tuple(sum(row[seat] for row in sheet) for seat in range(self.players))

    def zero_rounds(self) -> tuple[int, ...]:
        """How many rounds each seat scored at zero, which breaks a tie."""
        sheet = self.score_sheet()
        return tuple(sum(row[seat] == 0 for row in sheet) for seat in range(self.players))

    def winners(self) -> tuple[int, ...]:
        """The seats that won or share the win. Empty until the game is over."""
        if not self.is_over:
            return ()
        ranks = [(t, -zeros) for t, zeros in zip(self.totals(), self.zero_rounds(), strict=True)]
        return tuple(seat for seat, rank in enumerate(ranks) if rank == min(ranks))
