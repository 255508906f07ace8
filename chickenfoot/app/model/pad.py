"""A score sheet for real tiles. The game's own rules add it up, rank it and end it."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from chickenfoot import games
from chickenfoot.app.kit.errors import RefusedError
from chickenfoot.app.kit.names import check_lengths, check_name, check_names, shown_names
from chickenfoot.app.model.fields import MOST_ROUNDS, Date, Rules
from chickenfoot.app.model.reckoning import Mark, Row, reckoned, remarked
from chickenfoot.app.model.sums import AWAY, BLANK, points
from chickenfoot.app.model.table import Seat, replaced
from chickenfoot.engine import GameRules, Outcome, Tile, new_code, require
from chickenfoot.engine.outcome import Past, Sheet, Sides, Standing
from chickenfoot.games.words import Words
from chickenfoot.language import Phrase, tr, tr_n

PLAYERS = range(2, 11)
START = 0  # The row for the points that a latecomer starts with. Each round has its own number.


class Pad(NamedTuple):
    """A column for each side. Only the last row can have blanks: it is the round in play."""

    id: str
    revision: int
    day: Date
    rules: Rules
    players: tuple[Seat, ...]
    rows: tuple[Row, ...]
    settled: tuple[int, ...]  # By column: the last missed round that its own starting points cover.
    marks: tuple[Mark, ...] = ()  # In the order in which the points were scored.
    gone: tuple[int, ...] = ()  # The players who have left.
    is_ended: bool = False  # Early.
    is_cut_short: bool = False  # Somebody's leaving has just finished the last round.

    @staticmethod
    def new(rules: GameRules, players: tuple[Seat, ...], day: str) -> "Pad":
        check_players(rules, players)
        check_names([player.name for player in players])
        width = len(rules.sides(len(players)))
        rows = (AWAY,) * width, (BLANK,) * width
        return Pad(new_code(), 0, day, rules, players, rows, (0,) * width)

    @property
    def stamp(self) -> str:
        return f"{self.id}.{self.revision}"

    @property
    def sides(self) -> Sides:
        return self.rules.sides(len(self.players))

    @property
    def words(self) -> Words[Any]:
        return self._words_for(self.players)

    @property
    def round(self) -> int:
        return len(self.rows) - 1

    @property
    def round_title(self) -> str:
        return self.words.round_title(self.round - 1)

    @property
    def staying(self) -> list[int]:
        return [column for column in range(len(self.sides)) if column not in self.gone]

    @property
    def is_untouched(self) -> bool:
        return all(points(cell) is None for row in self.rows for cell in row)

    @property
    def is_midway(self) -> bool:
        """Whether some hands of the last round are counted and some not, which is unfair."""
        last = self.rows[-1]
        is_begun = any(points(cell) is not None for cell in last)
        return self.rules.all_hands_score and is_begun and BLANK in last

    @property
    def counted(self) -> Sheet:
        """By row and column, the points that count."""
        rows = self.rows[:-1] if self.is_ended and self.is_midway else self.rows
        return reckoned(self.rules, rows, self.marks, self.gone, self.settled)

    @property
    def sheet(self) -> Sheet:
        start, *rounds = self.counted
        # Starting from nothing is not a round scored at zero.
        return [[cell or None for cell in start], *rounds]

    @property
    def spare_round(self) -> int | None:
        """With no set number of rounds, the latest that has no points and need not have begun."""
        rounds = range(1, self.round + (self.rules.scores_in_play and self.round > 1))
        empty = [row for row in rounds if not any(map(points, self.rows[row]))]
        return empty[-1] if empty and not (self.rules.round_count or self.is_over) else None

    def has_scored(self, column: int) -> bool:
        return any(points(row[column]) is not None for row in self.rows[1:])

    def cell(self, row: int, column: int) -> str:
        """As it is shown. Starting points are worked out until they are corrected."""
        start = self.counted[START][column] if row == START else None
        return self.rows[row][column] if start is None else str(start)

    @property
    def totals(self) -> tuple[int, ...]:
        return _standings(self)[-1].totals

    @property
    def wipes(self) -> set[int]:
        """The rows after which the totals went back to 0."""
        return {row for row, standing in enumerate(_standings(self)) if standing.is_wiped}

    @property
    def is_over(self) -> bool:
        finished, totals = self.round - (BLANK in self.rows[-1]), self.totals
        return self.is_ended or self.rules.ends_game(finished, [totals[n] for n in self.staying])

    def ranking(self) -> "Ranking":
        """As it stands, among those who have stayed."""
        players = tuple(one for n, one in enumerate(self.players) if n not in self.gone)
        sheet = [[row[column] for column in self.staying] for row in self.sheet]
        totals = [total for n, total in enumerate(self.totals) if n not in self.gone]
        outcome = self.rules.judge_game(self.rules.sides(len(players)), totals, sheet)
        places = dict(zip(self.staying, outcome.places, strict=True))
        return Ranking(players, self._words_for(players), sheet, outcome, places)

    def leader(self) -> int | None:
        """Of the round in play. The rules are asked about a table that starts from the player
        after the last leader, so that nobody's joining or leaving makes the lead jump."""
        leader = None
        for before, row, (_, is_wiped) in zip(
            self.rows, self.rows[1:], _standings(self), strict=False
        ):
            seats = [seat for n, side in enumerate(self.sides) if row[n] != AWAY for seat in side]
            order = sorted(seats, key=lambda seat: (leader is not None and seat <= leader, seat))
            scorers = [self.sides[n][0] for n, cell in enumerate(before) if points(cell)]
            has_won = before is not self.rows[START] and len(scorers) == 1 and scorers[0] in order
            winner = order.index(scorers[0]) if has_won else None
            first = (
                self.rules.leader(0, len(order), Past(winner, None, is_wiped)) if order else None
            )
            leader = None if first is None else order[first]
        return leader

    def entered(self, row: int, column: int, cell: str, tiles: Sequence[Tile] = ()) -> "Pad":
        """Where only a round's winner scores, their points finish the round."""
        if cell == self.cell(row, column) and not tiles:
            return self
        pad = self._with_cell(row, column, cell)._replace(is_cut_short=False)
        if row == START:
            missed = [number for number, one in enumerate(self.rows) if one[column] == AWAY]
            return pad._replace(settled=replaced(self.settled, column, max(missed, default=0)))
        mark = Mark(row, column, tuple(tiles))
        pad = pad._replace(marks=remarked(self.marks, mark, self.rows[row][column], cell))
        if row != self.round or self.rules.scores_in_play:
            return pad
        return pad._onward() if self.rules.all_hands_score or not points(cell) else pad.closed()

    def closed(self) -> "Pad":
        """On to the next round, with nothing for those who have not scored."""
        last = tuple(cell or "0" for cell in self.rows[-1])
        return self._replace(rows=(*self.rows[:-1], last))._onward(is_finished=True)

    def without_round(self, row: int) -> "Pad":
        """Without the round in play, the one before it is in play again."""
        rows = self.rows[:row] + self.rows[row + 1 :]
        if row == self.round:
            rows = (*rows[:-1], tuple(BLANK if cell == "0" else cell for cell in rows[-1]))
        marks = (
            one._replace(row=one.row - (one.row > row)) for one in self.marks if one.row != row
        )
        settled = tuple(last - (last >= row) for last in self.settled)
        return self._replace(rows=rows, marks=tuple(marks), settled=settled, is_cut_short=False)

    def joined(self, seat: Seat) -> "Pad":
        """Once hands are being counted, that round has been played without them."""
        check_players(self.rules, players := (*self.players, seat))
        check_name(seat.name, [player.name for player in self.players])
        rows = tuple((*row, AWAY) for row in self.rows)
        pad = self._replace(players=players, rows=rows, settled=(*self.settled, 0))
        return pad if self.is_midway else pad._with_cell(self.round, len(self.players), BLANK)

    def back(self, column: int) -> "Pad":
        """Straight after leaving, it is as if they never had."""
        pad = self._replace(gone=tuple(n for n in self.gone if n != column), is_cut_short=False)
        if self.is_cut_short and self.rows[-2][column] == AWAY:
            pad = pad._replace(rows=self.rows[:-1])
        return pad._with_cell(pad.round, column, BLANK) if pad.rows[-1][column] == AWAY else pad

    def left(self, column: int) -> "Pad":
        if len(self.staying) <= PLAYERS[0]:
            raise RefusedError(tr("A game needs two players. To stop, choose End the game."))
        pad = self._with_cell(self.round, column, self.rows[-1][column] or AWAY)
        pad = pad._replace(gone=(*self.gone, column))._onward()
        return pad._replace(is_cut_short=pad.round > self.round or self.is_cut_short)

    def reseated(self, order: Sequence[int]) -> "Pad":
        """With these columns, in this order. Partners keep their seats."""
        marks = (one for one in self.marks if one.column in order)
        return self._replace(
            players=tuple(self.players[n] for n in order),
            rows=tuple(tuple(row[n] for n in order) for row in self.rows),
            settled=tuple(self.settled[n] for n in order),
            marks=tuple(one._replace(column=order.index(one.column)) for one in marks),
            gone=tuple(order.index(n) for n in self.gone if n in order),
        )

    def renamed(self, number: int, name: str) -> "Pad":
        players = replaced(self.players, number, self.players[number]._replace(name=name))
        check_players(self.rules, players)
        check_name(name, [one.name for n, one in enumerate(players) if n != number])
        return self._replace(players=players)

    def _onward(self, *, is_finished: bool = False) -> "Pad":
        is_finished = is_finished or not (BLANK in self.rows[-1] or self.rules.scores_in_play)
        if not is_finished or self.round == self.rules.round_count:
            return self
        if self.round >= MOST_ROUNDS:
            return self._replace(is_ended=not self.is_over)
        row = tuple(AWAY if n in self.gone else BLANK for n in range(len(self.sides)))
        return self._replace(rows=(*self.rows, row))

    def _with_cell(self, row: int, column: int, cell: str) -> "Pad":
        return self._replace(rows=replaced(self.rows, row, replaced(self.rows[row], column, cell)))

    def _words_for(self, players: tuple[Seat, ...]) -> Words[Any]:
        names = shown_names([player.name for player in players])
        return games.words_type(self.rules.game)(self.rules.fitted(len(names)), names, None)


@lru_cache(maxsize=8)
def _standings(pad: Pad) -> list[Standing]:
    return pad.rules.standings(pad.sheet)


class Ranking(NamedTuple):
    players: tuple[Seat, ...]
    words: Words[Any]
    sheet: Sheet
    outcome: Outcome
    places: dict[int, int]  # By the pad's columns.


def check_players(rules: GameRules, players: tuple[Seat, ...]) -> None:
    if len(players) not in PLAYERS:
        raise RefusedError(
            tr_n(
                "A sheet is for {fewest} to {count} player.",
                "A sheet is for {fewest} to {count} players.",
                PLAYERS[-1],
                fewest=PLAYERS[0],
            )
        )
    if not all(player.name for player in players):
        raise RefusedError(tr("Every player needs a name."))
    check_lengths([player.name for player in players])
    if (seats := sum(map(len, rules.sides(len(players))))) != len(players):
        raise RefusedError(
            tr_n("Partners need {count} player.", "Partners need {count} players.", seats)
        )
    if len(sizes := rules.table_sizes) == 1 and len(players) not in sizes:
        raise RefusedError(
            tr_n("These rules need {count} player.", "These rules need {count} players.", sizes[0])
        )


def check_people(seats: Sequence[Seat]) -> None:
    if any(seat.level or not seat.bird for seat in seats):
        raise ValueError(tr("a person should have a bird, and no level"))


def check_sheet(pad: Pad) -> None:
    """For one that has been stored."""
    check_people(pad.players)
    check_players(pad.rules, pad.players)
    require(
        tr("the number of rounds"), pad.round, range(1, (pad.rules.round_count or MOST_ROUNDS) + 1)
    )
    has_round_in_play = BLANK in pad.rows[-1] or pad.rules.round_count in (None, pad.round)
    faults = {
        Phrase("each row should have a cell for each side"): (
            len(row) != len(pad.sides) for row in (*pad.rows, pad.settled)
        ),
        Phrase("a mark is for no cell"): (
            m.row > pad.round or m.column >= len(pad.sides) for m in pad.marks
        ),
        Phrase("a finished round has an empty cell"): (BLANK in row for row in pad.rows[:-1]),
        Phrase("the round in play is missing"): (
            not has_round_in_play,
            pad.is_cut_short and pad.round < 2,
        ),
        # For translators: "gone" is the name of a stored field, and stays as it is.
        Phrase("gone should name players, and leave two"): (
            len(pad.staying) < PLAYERS[0],
            len(pad.staying) + len(pad.gone) != len(pad.sides),
        ),
    }
    for fault in (fault for fault, cases in faults.items() if any(cases)):
        raise ValueError(fault())
