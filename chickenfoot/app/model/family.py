"""The people who play together, as they were last set up."""

from typing import Annotated, NamedTuple

from chickenfoot.app.kit.codec import first
from chickenfoot.app.kit.names import name_key
from chickenfoot.app.model.fields import MOST_SEATS
from chickenfoot.app.model.pad import PLAYERS, check_people
from chickenfoot.app.model.table import Seat, free_birds, with_birds
from chickenfoot.engine import require
from chickenfoot.language import tr

KEPT_AWAY = 12


class Family(NamedTuple):
    seats: tuple[Seat, ...] = ()  # On the screen, with any computer players.
    scorers: tuple[Seat, ...] = ()  # On the next score sheet.
    away: Annotated[tuple[Seat, ...], first(KEPT_AWAY)] = ()  # Taken off either, the latest first.
    has_open_hands: bool = False

    def check(self) -> None:
        require(tr("the number of seats"), len(self.seats), range(MOST_SEATS + 1))
        require(tr("the number of scorers"), len(self.scorers), range(PLAYERS[-1] + 1))
        people = (seat for seat in self.seats if not seat.level or seat != Seat(seat.level))
        check_people([*people, *self.scorers, *self.away])

    def absent_from(self, names: list[str]) -> list[Seat]:
        """Everybody else who is known, each once."""
        known: dict[str, Seat] = {}
        for seat in (*self.seats, *self.scorers, *self.away):
            if seat.name:
                known.setdefault(name_key(seat.name), seat)
        return [seat for key, seat in known.items() if key not in map(name_key, names)]

    def joined_by(self, seats: tuple[Seat, ...]) -> "Family":
        """They take the seats if those are empty, and can otherwise be called in by name."""
        family, seats = self, with_birds(seats)
        if not self.seats:
            return self._replace(seats=seats)
        for seat in seats:
            if len(family.away) < KEPT_AWAY:
                family = family.remembering(seat)
        return family

    def remembering(self, seat: Seat) -> "Family":
        others = (one for one in self.away if name_key(one.name) != name_key(seat.name))
        return self._replace(away=(seat, *others)[:KEPT_AWAY]) if seat.name else self

    def newcomer(self, name: str, taken: list[str]) -> Seat:
        """With the bird that they had before, unless it is `taken`."""
        own = (one.bird for one in self.absent_from([]) if name_key(one.name) == name_key(name))
        spare = free_birds([*taken, *(one.bird for one in self.absent_from([]))])
        birds = (*own, *spare, *free_birds(taken))
        return Seat(None, name, next(bird for bird in birds if bird and bird not in taken))
