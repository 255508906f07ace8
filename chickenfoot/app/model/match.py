"""A game together with its players, and what the page must remember about it."""

from chickenfoot.app.model.challenge import Card
from chickenfoot.app.model.daily import day_of
from chickenfoot.app.model.plan import Plan
from chickenfoot.app.model.sight import Showdown, Sight
from chickenfoot.app.model.slots import Slot
from chickenfoot.app.model.table import Seat, Table
from chickenfoot.app.model.ticket import Ticket
from chickenfoot.engine import GameRules, Move, deeds_of, new_code
from chickenfoot.games.game import Game, Round
from chickenfoot.language import Phrase, tr


def round_reached(number: int, rules: GameRules) -> str:
    """To go inside a sentence."""
    if rules.round_count:
        return tr("round {number} of {rounds}", number=number, rounds=rules.round_count)
    return tr("round {number}", number=number)


class Match:
    def __init__(self, table: Table, game: Game, *, daily: str | None = None) -> None:
        self.table = table
        self.game = game
        self.daily = daily  # The date whose daily deal this is.
        self.id = new_code()
        self.revision = 0
        self.helped = False
        self.held = (*table.people,)  # The seats of the people at this device.
        self.ticket: Ticket | None = None  # If the others have devices of their own.
        self.challenges: tuple[Card, ...] = ()  # Friends' results on the same deal.
        self.plans: dict[int, Plan] = {}  # For this round, by seat.
        self.slips: list[int] = []  # In company, this round's plays from a hand on show.
        self.first_step = 0  # In practice, the position being tried. Undo stops there.
        self._practised_scores: tuple[int, ...] | None = None
        self._title: Phrase | str = ""  # In place of the round's.

    @classmethod
    def new(cls, table: Table, code: str | None = None, *, daily: str | None = None) -> "Match":
        table.check()
        return cls(table, Game.new(len(table.seats), code, rules=table.rules), daily=daily)

    @classmethod
    def at(cls, table: Table, played: Round, title: Phrase | str) -> "Match":
        """One position by itself, which is never saved or counted."""
        match = cls(table, Game.of_round(played))
        match._practised_scores, match.first_step, match._title = (), len(played.history), title
        return match

    @property
    def deal_day(self) -> str | None:
        """Unlike `daily`, also for a past day's deal, which does not count for the streak."""
        return self.daily or day_of(self.game.code, self.table)

    @property
    def slot(self) -> Slot:
        kind = "daily" if self.daily else "company" if self.table.is_company else "solo"
        return Slot(self.table.rules.game, "shared" if self.ticket else kind)

    @property
    def is_gathering(self) -> bool:
        """Whether it only stands for a table whose seats are being taken."""
        return bool(self.ticket and not self.ticket.number)

    @property
    def is_going(self) -> bool:
        """Whether there is play to come back to. A shared table may have begun its next game."""
        if not (ticket := self.ticket):
            return not self.game.is_over
        if self.is_gathering:
            return len(ticket.log.people) > 1
        return not self.game.is_over or any(one.number > ticket.number for one in ticket.log.games)

    @property
    def is_practice(self) -> bool:
        return self._practised_scores is not None

    @property
    def stamp(self) -> str:
        """Changes whenever the game does, so that an input made for an older state is dropped."""
        return f"{self.id}.{self.revision}"

    @property
    def card(self) -> Card:
        return self.sight(None).card

    @property
    def slip(self) -> int | None:
        """The step that Take back goes to. It undoes nothing but one person's own plays: any other
        move has told something of a hidden hand or of the boneyard."""
        if not self.slips:
            return None
        undone = self.game.round.history[self.slips[-1] :]
        is_own = (
            one.seat == undone[0].seat and not one.move.is_for_want_of_a_tile for one in undone
        )
        return self.slips[-1] if all(is_own) else None

    @property
    def round_title(self) -> str:
        if self.is_gathering:
            return tr("Not begun")
        return str(self._title) or self.table.words.round_title(len(self.game.rounds) - 1)

    def sight(self, seat: int | None) -> Sight:
        """The one filter between the true game and the screen. With no seat, no hand shows."""
        game, played = self.game, self.game.round
        seen = played.watch() if seat is None else played.observe(seat)
        return Sight(
            table=self.table,
            round_index=len(game.rounds) - 1,
            round_title=self.round_title,
            seen=seen,
            deeds=deeds_of(seen.events),
            showdown=Showdown(played.deal, played.hands) if played.is_over else None,
            sheet=game.score_sheet(),
            bonuses=[one.outcome.bonuses for one in game.rounds if one.outcome],
            totals=game.totals(),
            outcome=None if self.is_practice else game.outcome,
            daily=self.daily,
            helped=self.helped,
            challenges=self.challenges,
            practised_scores=self._practised_scores,
            stamp=self.stamp,
            plan=self.plans.get(seen.seat, Plan()),
            may_chain=played.may_chain,
            held=self.held,
            is_shared=bool(self.ticket),
        )

    def play(self, move: Move) -> None:
        self.game.round.play(move)
        if self.game.round.is_over:  # Everybody sees every hand.
            self.slips = []
        self.revision += 1

    def next_round(self) -> None:
        self.game.next_round()
        self.plans = {}
        self.revision += 1

    def open_hands(self, are_open: bool) -> None:
        self.table, self.slips = self.table._replace(has_open_hands=are_open), []
        self.revision += 1

    def rewind(self, steps: int) -> None:
        self.game.rewind(steps)
        self.slips = [step for step in self.slips if step < steps]
        self.revision += 1

    def last_choice(self, seat: int) -> int | None:
        """The step of this round at which `seat` last had a choice; else its first move."""
        played = self.game.round
        replay, found = played.rewound(0), None
        for number, step in enumerate(played.history):
            is_own = step.seat == seat and number >= self.first_step
            if is_own and (found is None or len(replay.legal_moves()) > 1):
                found = number
            replay.play(step.move)
        return found

    def practice(self, index: int, steps: int, seat: int) -> "Match":
        """A copy, never saved or counted, taken back to a position for `seat` to try again."""
        real = self.game
        game = Game(real.rules, real.players, real.code, real.shuffles)
        for number, played in enumerate(real.rounds[: index + 1]):
            if number:
                game.next_round()
            for step in played.history[: steps if number == index else None]:
                game.round.play(step.move)
        seats = tuple(
            Seat(None if number == seat else other.level or "normal", name, other.bird)
            for number, (other, name) in enumerate(
                zip(self.table.seats, self.table.names(), strict=True)
            )
        )
        copy = Match(Table(game.rules, seats), game)
        copy._practised_scores, copy.first_step = real.rounds[index].scores(), steps
        return copy
