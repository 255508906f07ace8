"""A screen on which a game's house rules are chosen."""

from abc import abstractmethod
from collections.abc import Iterable
from typing import Any

from chickenfoot.app.kit.actions import Trait, action
from chickenfoot.app.kit.errors import RefusedError
from chickenfoot.app.kit.html import Node, button, el, radios, select
from chickenfoot.app.model.settings import HouseRules
from chickenfoot.app.model.table import Table
from chickenfoot.app.session.state import Screen
from chickenfoot.engine import GameRules
from chickenfoot.games import TITLES, words_type
from chickenfoot.games.words import Words
from chickenfoot.phrases import counted

_HELP = button("Help", "help", aria_haspopup="dialog")
# Enough for Play to stay under a list of people, or with a refusal that must be seen.
SHORT_REMS = 30
_UNSET = ""  # In the form, for an option that is None.


class RulesForm(Screen):
    rems_for_a_bar = 40  # The least height of screen on which Play stays in reach.

    def words(self) -> Words[Any]:
        rules, players = self.table.rules, max(2, len(self.table.seats))
        return words_type(self.game)(rules, [""] * players, None)

    @property
    def houses(self) -> dict[str, HouseRules]:
        """Where its choices are kept."""
        return self.state.settings.houses

    @property
    def rules(self) -> GameRules:
        """As the form shows them."""
        return self.house.rules

    @property
    def house(self) -> HouseRules:
        return self.state.settings.house(self.game)

    @property
    @abstractmethod
    def table(self) -> Table:
        """It may not be playable as it stands."""

    @abstractmethod
    def start(self) -> None: ...

    def check(self) -> str:
        """What would be played, in words. Refuses a table that cannot be."""
        table, most = self.table, self.table.rules.table_sizes[-1]
        # The seats are the same for every game, and so can be too many for this one.
        if len(table.seats) > most:
            extra = counted(len(table.seats) - most, "seat")
            raise RefusedError(
                f"{TITLES[self.game]} is for at most {most} players. Remove {extra}."
            )
        table.check()
        return table.describe()

    def presets(self) -> Node:
        return radios("Preset", "preset", "preset", self.house.presets, self.house.preset)

    def fields(self, names: Iterable[str]) -> Node:
        return el("div.fields", [_option(self.rules, name) for name in names])

    def options_note(self) -> Node:
        return el("p.quiet.small", words_type(self.game).options_note)

    def go(self, label: str, beside: Node = _HELP) -> Node:
        """The button that starts the game, with what it would start or why it cannot."""
        is_refused = False
        try:
            verdict = el("p.quiet", self.check(), id="verdict")
        except RefusedError as refusal:
            # The button raises the same words as an alert, and one copy is enough.
            is_refused = self.state.error != str(refusal)
            kind = "p.problem" if len(self.table.seats) > 1 else "p.quiet"
            verdict = el(kind, str(refusal) * is_refused, id="verdict")
        room, least = self.state.room, SHORT_REMS if is_refused else self.rems_for_a_bar
        return el(
            "div.go",
            el("div", verdict, aria_live="polite"),
            beside,
            button(label, "new-game", kind="primary.large"),
            data_stays=room.height >= least * room.rem,
        )

    @action("new-game", Trait.POSITIONAL, Trait.DEALS)
    def _start(self) -> None:
        self.check()
        self.start()

    @action("preset")
    def _set_preset(self, change: str) -> None:
        self.houses[self.game] = self.house.with_preset(change.partition("=")[2])

    @action("rule")
    def _set_rule(self, change: str) -> None:
        name, _, text = change.partition("=")
        rules = self.house.rules
        if name not in rules.options():  # It was meant for the game that has just been left.
            return
        try:
            value = None if text == _UNSET else rules.options()[name].read(text)
            custom = rules.changed(name, value)
        except ValueError as error:
            raise RefusedError(f"That rule cannot be used: {error}.") from None
        self.choose(name, custom)

    def choose(self, changed: str, custom: GameRules) -> None:
        self.houses[self.game] = HouseRules("custom", custom)


def _option(rules: GameRules, name: str) -> Node:
    option, menu, value = rules.options()[name], rules.menu(name), getattr(rules, name)
    texts = {one: _UNSET if one is None else option.write(one) for one in menu}
    labels = {texts[one]: label for one, label in menu.items()}
    return select(option.label, "rule", name, labels, texts.get(value, _UNSET))
