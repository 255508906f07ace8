"""Setting up a table for everyone's own devices. The others give their own names when they join."""

from collections.abc import Callable

from chickenfoot.app.forms.people import level_names
from chickenfoot.app.forms.sheet import SetupSheet
from chickenfoot.app.kit.actions import action
from chickenfoot.app.kit.html import Child, Node, el, name_box, radios, select
from chickenfoot.app.kit.names import check_name
from chickenfoot.app.model.setup import Setup, at_level
from chickenfoot.app.model.table import Seat, Table
from chickenfoot.app.session.state import State
from chickenfoot.bots.levels import LEVELS
from chickenfoot.language import Phrase, tr, tr_in


class OwnDevices(SetupSheet):
    name, title, verb = "family", Phrase("Play together"), Phrase("Invite the others")

    def __init__(
        self, state: State, game: str, above: Callable[[], Child], host: Callable[[Table], None]
    ) -> None:
        super().__init__(state, game)
        self._above, self._host, self._first_name = above, host, state.settings.name
        last = (one.table for one in state.profile.matches.values() if one.ticket)
        seats = next((table.seats for table in last), self.family.seats)
        self._seats: tuple[Seat, ...] = ()
        self._level = next((one.level for one in seats if one.level), state.settings.level(game))
        people = max(2, sum(not seat.level for seat in seats))
        self._count(people, sum(bool(seat.level) for seat in seats))

    @property
    def setup(self) -> Setup:
        return self.state.settings.setup(self.game)._replace(seats=self._seats)

    def keep(self, setup: Setup) -> None:
        settings = self.state.settings
        settings.setups[self.game] = setup._replace(seats=settings.setup(self.game).seats)

    @property
    def table(self) -> Table:
        return self.setup.table()

    @property
    def most(self) -> int:
        return self.setup.rules.table_sizes[-1]

    def above(self) -> Child:
        return self._above()

    def people_part(self) -> list[Node]:
        people, seats = len(self.table.people), len(self.table.seats)
        box = name_box(None, "name", self._first_name, autocomplete="nickname", data_live="sign")
        fewest = max(0, self.setup.rules.table_sizes[0] - people)
        none = tr_in("computer players", "None")
        computers = {str(n): str(n or none) for n in range(fewest, self.most - people + 1)}
        counts = {str(n): str(n) for n in range(2, self.most + 1)}
        return [
            el("label.field", el("span", tr("Your name")), box),
            el("div.counts", radios(tr("How many people"), "count", "people", counts, str(people))),
            el(
                "div.fields",
                select(tr("Computer players"), "count", "computers", computers, seats - people),
                select(tr("Their level"), "level", "level", level_names(), self._level)
                if seats > people
                else None,
            ),
        ]

    def check(self) -> None:
        super().check()
        self.table.check()
        if name := self.state.settings.name:
            check_name(name, ())

    def start(self) -> None:
        self._host(self.table)

    def _remarks(self) -> str:
        """Who is whose partner is settled once people have joined."""
        return (
            self.words().about_the_length if self.table.sides.has_partners else super()._remarks()
        )

    def _count(self, people: int, computers: int) -> None:
        people = min(people, self.most)
        self._seats = (Seat(),) * people + (Seat(self._level),) * min(computers, self.most - people)

    @action("count")
    def _set_count(self, change: str) -> None:
        name, _, text = change.partition("=")
        people = sum(not seat.level for seat in self._seats)
        counts = {"people": people, "computers": len(self._seats) - people}
        if name in counts and text.isdecimal():
            counts[name] = int(text)
            self._count(max(2, counts["people"]), counts["computers"])

    @action("level")
    def _set_level(self, change: str) -> None:
        if (level := change.partition("=")[2]) in LEVELS:
            self._level, self._seats = level, at_level(self.table.seats, level)
