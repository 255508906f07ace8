"""What has been chosen for one game: who sits down, for how long, and under which rules."""

from typing import NamedTuple

from chickenfoot import games
from chickenfoot.app.model.fields import MOST_SEATS, Rules
from chickenfoot.app.model.table import Seat, Table
from chickenfoot.bots.levels import FIRST_LEVEL
from chickenfoot.engine import GameRules, require

OURS = "custom"  # Among the presets.


class Setup(NamedTuple):
    """Our own rules are remembered while a preset is chosen, and the length goes with any."""

    preset: str
    custom: Rules
    length: int | None  # The value of the rules' `length_option`.
    seats: tuple[Seat, ...] = ()

    @staticmethod
    def usual(game: str) -> "Setup":
        rules = games.standard(game)
        opponents = [Seat(FIRST_LEVEL)] * (1 if rules.is_for_two else 3)
        return Setup("standard", rules, rules.first_length, (Seat(), *opponents))

    @staticmethod
    def of(rules: GameRules) -> "Setup":
        """With no seats."""
        setup = Setup(OURS, rules, getattr(rules, rules.length_option))
        same = (setup._replace(preset=name) for name in setup.presets)
        return next(one for one in same if one.rules == rules)

    @property
    def presets(self) -> dict[str, str]:
        titles = {name: title for name, (title, _) in self.custom.preset_changes.items()}
        return titles | {OURS: "Ours"}

    @property
    def rules(self) -> GameRules:
        """At their own length, if they do not allow the one that is chosen."""
        rules = self.custom.presets().get(self.preset, self.custom)
        is_allowed = self.length in rules.allowed(rules.length_option)
        return rules.changed(rules.length_option, self.length if is_allowed else None)

    @property
    def is_too_long(self) -> bool:
        return self.length not in (None, *self.rules.allowed(self.rules.length_option))

    @property
    def level(self) -> str:
        """What another computer player would be."""
        return next((seat.level for seat in reversed(self.seats) if seat.level), FIRST_LEVEL)

    def with_preset(self, preset: str) -> "Setup":
        """Our rules start as the ones that were showing."""
        if preset == OURS and self.custom == type(self.custom)():
            return self._replace(preset=OURS, custom=self.rules)
        return self._replace(preset=preset) if preset in self.presets else self

    def table(self, has_open_hands: bool = False) -> Table:
        """Partners' empty seats are filled, and a preset's hands suit the number of players.

        What a person has chosen is never changed, so the table may not be playable.
        """
        rules, seats = self.rules, self.seats
        if seats and rules.sides(len(seats)).has_partners:
            seats += (Seat(self.level),) * (rules.table_sizes[0] - len(seats))
        if self.preset != OURS:
            rules = rules.fitted(len(seats))
        table = Table(rules, seats)
        return table._replace(has_open_hands=has_open_hands and table.is_company)

    def check(self, game: str) -> None:
        """For one that has been stored."""
        require("preset", self.preset, [*self.presets])
        require("the number of seats", len(self.seats), range(MOST_SEATS + 1))
        if self.custom.game != game:
            raise ValueError(f"the house rules of {game} are another game’s")
        if self.length is not None:
            require("length", self.length, self.custom.options()[self.custom.length_option].values)


def at_level(seats: tuple[Seat, ...], level: str) -> tuple[Seat, ...]:
    return tuple(Seat(level) if seat.level else seat for seat in seats)
