"""What a game's rules must answer."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from enum import StrEnum
from typing import ClassVar, Self

from chickenfoot.engine.board import Board
from chickenfoot.engine.deal import Deal, Hands
from chickenfoot.engine.house_rules import HouseRules
from chickenfoot.engine.lines import Access, EndSum, Line, TurnState
from chickenfoot.engine.moves import Move
from chickenfoot.engine.options import Value, require
from chickenfoot.engine.outcome import Ending, Outcome, Past, Sheet, Sides, Standing
from chickenfoot.engine.tiles import Tile, full_set
from chickenfoot.language import Phrase, tr_n

HAND_SIZES = range(3, 22)
# For translators: labels of house rules, in the form and in the summary.
HAND_SIZE_LABEL = Phrase("Tiles each")
SET_LABEL = Phrase("Set", context="of tiles")
SET_WORDING = Phrase("Double-{number}")
_PLAYERS = Phrase("the number of players")


class Shape(StrEnum):
    """How a board lies on a table."""

    TREE = "tree"
    ROWS = "rows"
    SNAKE = "snake"


class GameRules(HouseRules, ABC):
    game: ClassVar[str]
    shape: ClassVar[Shape]
    lowest_wins: ClassVar[bool]
    labels: ClassVar[str]  # A pattern for the labels that its lines can have.
    all_hands_score: ClassVar[bool]  # Or else a round's points go to its winner.
    is_for_two: ClassVar[bool] = False  # Usually.
    keeps_a_boneyard: ClassVar[bool] = True  # It is on the table even if the deal leaves it empty.
    passes_tell: ClassVar[bool] = False  # People keep track of the numbers that others lack.
    length_option: ClassVar[str]  # The option that says how long a game is.
    first_length: ClassVar[int | None] = None  # The one that a newcomer plays.
    sure_bonuses: ClassVar[tuple[str, ...]] = ()  # Those that any winner of a round gets.
    has_own_lines: ClassVar[bool] = False  # One for each seat, for which people plan their hands.
    # Goes into every shuffle, so that one code does not give away another game's deal.
    salt: ClassVar[str]
    top: int
    hand_size: int | None

    def in_force(self, players: int) -> dict[str, Value]:
        """Every option's value, with none that is applicable left as None."""
        return vars(self) | {"hand_size": self.tiles_each(players)}

    # How long a game is. A length is a number that the rules give a meaning, or None for in full.

    @property
    def length(self) -> int | None:
        length: int | None = getattr(self, self.length_option)
        return length

    @property
    @abstractmethod
    def lengths(self) -> tuple[int | None, ...]:
        """The usual ones, the shortest first."""

    @abstractmethod
    def at_length(self, length: int | None) -> Self:
        """Raises ValueError unless the rules allow it."""

    @abstractmethod
    def quick(self) -> Self:
        """The same rules for a short game."""

    @abstractmethod
    def name_length(self, length: int | None) -> str:
        """As a choice."""

    @abstractmethod
    def usual_length(self, players: int) -> tuple[float, float]:
        """About how many rounds a game has, and how many turns a round."""

    # The table and the deal.

    @property
    @abstractmethod
    def table_sizes(self) -> range: ...

    def sides(self, players: int) -> Sides:
        return Sides((seat,) for seat in range(players))

    @property
    def is_anticlockwise(self) -> bool:
        """How the seats are drawn. Turns go by their numbers either way."""
        return False

    @abstractmethod
    def tiles_each(self, players: int) -> int: ...

    def set_aside(self, center: int | None) -> Tile | None:
        """The tile that is on the board before the deal, if any."""
        return None

    @abstractmethod
    def center(self, index: int) -> int | None:
        """The number of the double that opens round `index`, if that is fixed beforehand."""

    @abstractmethod
    def leader(self, index: int, players: int, past: Past) -> int | None:
        """Who leads round `index`, unless a tile decides that."""

    @abstractmethod
    def opener(self, deal: Deal) -> Tile | None:
        """The tile that must be laid first, by whoever holds it. None lets the leader choose."""

    @abstractmethod
    def check_start(self, deal: Deal) -> None:
        """Refuse a `center` or a `first` that makes no sense in this game."""

    def tiles_to_deal(self, center: int | None) -> list[Tile]:
        tiles = list(full_set(self.top))
        if aside := self.set_aside(center):
            tiles.remove(aside)
        return tiles

    @property
    def _supply(self) -> int:
        return len(self.tiles_to_deal(self.center(0)))

    def can_deal(self, players: int) -> bool:
        """Whether the set has enough tiles for so many hands."""
        return self.left_over(players) >= 0

    def left_over(self, players: int) -> int:
        """The size of the boneyard after the deal."""
        return self._supply - players * self.tiles_each(players)

    def may_draw(self, players: int) -> bool:
        return bool(self.draw_limit and self.left_over(players))

    def check_table(self, players: int) -> None:
        """Refuse a number of players that these rules cannot deal to."""
        require(_PLAYERS, players, self.table_sizes)
        if not self.can_deal(players):
            raise ValueError(f"{self._shortage(players)}; {self._remedy(players)}")

    def _shortage(self, players: int) -> str:
        size = self.tiles_each(players)
        return tr_n(
            "{count} hand of {size} needs {needed} tiles, "
            "but a double-{top} set has {supply} to deal",
            "{count} hands of {size} need {needed} tiles, "
            "but a double-{top} set has {supply} to deal",
            players,
            size=size,
            needed=players * size,
            top=self.top,
            supply=self._supply,
        )

    def _remedy(self, players: int) -> str:
        if (size := self._supply // players) < HAND_SIZES[0]:
            return tr_n(
                "{count} player needs a larger set", "{count} players need a larger set", players
            )
        return tr_n(
            "the largest hand for {count} player is {size}",
            "the largest hand for {count} players is {size}",
            players,
            size=size,
        )

    def fitted(self, players: int) -> Self:
        """If the set is too small for these hands, with smaller ones that leave a boneyard."""
        if self.can_deal(players):
            return self
        return self.changed("hand_size", max(HAND_SIZES[0], self._supply // (players + 1)))

    # Play and scoring.

    @abstractmethod
    def new_board(self, players: int) -> Board:
        """With nothing on it."""

    @property
    def draw_limit(self) -> int:
        """How many tiles a player with no play draws before passing."""
        return 1

    def points(self, tile: Tile) -> int:
        """What `tile` counts when it is left in a hand."""
        return tile.low + tile.high

    @property
    def sting(self) -> Tile | None:
        """A tile that it hurts to be caught with."""
        return None

    def access(self, line: Line, seat: int, turn: TurnState) -> Access:
        return Access()

    @property
    def scores_in_play(self) -> bool:
        """Whether a move can score, so that several sides can in one round."""
        return False

    @property
    def sums_the_ends(self) -> bool:
        """Whether `end_sum` and `gain` have anything to tell."""
        return False

    @property
    def counts_wins(self) -> bool:
        """Whether a round's winner scores 1, whatever tiles are left."""
        return False

    def bonuses_on_offer(self, index: int) -> dict[str, int]:
        """The points of each that round `index` can bring, by its name."""
        return {}

    @property
    def score_step(self) -> int:
        """Every score is a multiple of it."""
        return 1

    @property
    def pile_count(self) -> int:
        """How many piles `worth` takes."""
        return 1

    def worth(self, piles: Hands) -> int:
        """What the tiles left at a round's end add to one side's score."""
        return sum(self.points(tile) for pile in piles for tile in pile)

    def end_sum(self, root: Tile | None, lines: Sequence[Line]) -> EndSum:
        return EndSum()

    def gain(self, root: Tile | None, lines: Sequence[Line], move: Move) -> int:
        """What a legal move scores at once, on the board that has these."""
        return 0

    @property
    def round_count(self) -> int | None:
        """None when the game is played to a goal."""
        return None

    @property
    def goal(self) -> int | None:
        """The total that ends the game, even in mid-round."""
        return None

    def reaches_goal(self, total: int) -> bool:
        return self.goal is not None and total >= self.goal

    @abstractmethod
    def judge_round(self, ending: Ending) -> Outcome: ...

    def wipes(self, totals: Sequence[int]) -> bool:
        """Whether these totals, of all who played a round, go back to 0 after it."""
        return False

    def standings(self, sheet: Sheet) -> list[Standing]:
        """After each of its rounds."""
        standings, totals = [], (0,) * len(sheet[0] if sheet else ())
        for row in sheet:
            added = [total + (won or 0) for total, won in zip(totals, row, strict=True)]
            standings.append(self.standing(added, row))
            totals = standings[-1].totals
        return standings

    def standing(self, totals: Sequence[int], row: Sequence[int | None]) -> Standing:
        """From the totals that a round's `row` has been added to."""
        present = [side for side, won in enumerate(row) if won is not None]
        if not self.wipes([totals[side] for side in present]):
            return Standing(tuple(totals), False)
        return Standing(tuple(0 if n in present else total for n, total in enumerate(totals)), True)

    def ends_game(self, rounds: int, totals: Sequence[int]) -> bool:
        """After so many finished rounds."""
        return self.reaches_goal(max(totals)) or rounds == self.round_count

    @abstractmethod
    def judge_game(self, sides: Sides, totals: Sequence[int], sheet: Sheet) -> Outcome:
        """Rank the sides by their totals, and their points in each round."""
