"""What has been chosen for one game: who sits down, for how long, and under which rules."""

from typing import NamedTuple

from chickenfoot import games
from chickenfoot.app.model.fields import MOST_SEATS, Rules
from chickenfoot.app.model.table import Seat, Table
from chickenfoot.bots.levels import FIRST_LEVEL
from chickenfoot.engine import GameRules, require
from chickenfoot.engine.options import Value
from chickenfoot.language import tr

OURS = "custom"  # Among the presets.


class Setup(NamedTuple):
    """Our own rules are remembered while a preset is chosen."""

    preset: str
    custom: Rules
    length: int | None
    seats: tuple[Seat, ...] = ()

    @staticmethod
    def usual(game: str) -> "Setup":
        rules = games.standard(game)
        opponents = [Seat(FIRST_LEVEL)] * (1 if rules.is_for_two else 3)
        return Setup("standard", rules, rules.first_length, (Seat(), *opponents))

    @staticmethod
    def of(rules: GameRules) -> "Setup":
        """With no seats."""
        setup = Setup(OURS, rules, rules.length)
        same = (setup._replace(preset=name) for name in setup.presets)
        return next(one for one in same if one.rules == rules)

    @property
    def presets(self) -> dict[str, str]:
        titles = {name: title() for name, (title, _) in self.custom.preset_changes.items()}
        # For translators: among the presets, our own house rules.
        return titles | {OURS: tr("Ours")}

    @property
    def rules(self) -> GameRules:
        """At their own length, if they do not allow the one that is chosen."""
        return self._chosen.at_length(self.length if self._allows(self.length) else None)

    @property
    def _chosen(self) -> GameRules:
        return self.custom.presets().get(self.preset, self.custom)

    @property
    def lengths(self) -> list[int | None]:
        """To choose among, the shortest first."""
        rules = self.rules
        lengths = [*dict.fromkeys((*rules.lengths, self._usual_length, self.length))]
        if not rules.goal:
            return lengths
        goals = {one: rules.at_length(one).goal or 0 for one in lengths if self._allows(one)}
        return sorted(goals, key=goals.__getitem__)

    def _allows(self, length: int | None) -> bool:
        try:
            self._chosen.at_length(length)
        except ValueError:
            return False
        return True

    @property
    def _usual_length(self) -> int | None:
        """A target belongs to its rules. Any other length goes with all of them."""
        return self._chosen.length if self._chosen.goal else self._chosen.first_length

    @property
    def is_too_long(self) -> bool:
        return not self._allows(self.length)

    @property
    def level(self) -> str:
        """What another computer player would be."""
        return next((seat.level for seat in reversed(self.seats) if seat.level), FIRST_LEVEL)

    def with_preset(self, preset: str) -> "Setup":
        """Until they have been changed, our rules are those that were showing."""
        if preset not in self.presets:
            return self
        if preset == OURS and (self.preset == OURS or Setup.of(self.custom).preset != OURS):
            return self._replace(preset=OURS, custom=self.rules)
        old = self._replace(custom=self.rules) if self.preset == OURS else self
        new = old._replace(preset=preset)
        is_chosen = old.length != old._usual_length and old._chosen.lengths == new._chosen.lengths
        return new if is_chosen else new._replace(length=new._usual_length)

    def with_rule(self, name: str, value: Value) -> "Setup":
        """Raises ValueError for one that cannot be used."""
        rules = self.rules.changed(name, value)
        if name == rules.length_option:
            return self._replace(length=rules.length)
        is_measured_anew = rules.counts_wins or self.rules.counts_wins
        return Setup(OURS, rules, rules.length if is_measured_anew else self.length, self.seats)

    def table(self, has_open_hands: bool = False) -> Table:
        """A table that must be full is filled, and a preset's hands suit the number of players.

        What a person has chosen is never changed, so the table may not be playable.
        """
        rules, seats = self.rules, self.seats
        if seats and len(rules.table_sizes) == 1:
            seats += (Seat(self.level),) * (rules.table_sizes[0] - len(seats))
        if self.preset != OURS:
            rules = rules.fitted(len(seats))
        table = Table(rules, seats)
        return table._replace(has_open_hands=has_open_hands and table.is_company)

    def check(self, game: str) -> None:
        """For one that has been stored."""
        require("preset", self.preset, [*self.presets])
        require(tr("the number of seats"), len(self.seats), range(MOST_SEATS + 1))
        if self.custom.game != game:
            raise ValueError(tr("the house rules of {game} are another game’s", game=game))
        if self.length not in self._chosen.lengths:
            require("length", self.length, self.custom.options()[self.custom.length_option].values)


def at_level(seats: tuple[Seat, ...], level: str) -> tuple[Seat, ...]:
    return tuple(Seat(level) if seat.level else seat for seat in seats)
