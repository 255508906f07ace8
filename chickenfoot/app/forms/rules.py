"""The part of the set-up sheet where a game's length and rules are chosen."""

from abc import abstractmethod
from typing import Any, cast

from chickenfoot.app.kit.actions import action
from chickenfoot.app.kit.errors import RefusedError
from chickenfoot.app.kit.html import Node, el, radios, select
from chickenfoot.app.model.setup import OURS, Setup
from chickenfoot.app.model.table import Table
from chickenfoot.app.session.state import Screen
from chickenfoot.games import words_type
from chickenfoot.games.words import Words
from chickenfoot.language import tr

_MOST_IN_SIGHT = 6  # More presets would make the sheet longer on a phone, so they are a list.
_UNSET = ""  # In the form, for an option that is None.


class RulesForm(Screen):
    has_real_tiles = False

    @property
    @abstractmethod
    def setup(self) -> Setup: ...

    @abstractmethod
    def keep(self, setup: Setup) -> None: ...

    @property
    def table(self) -> Table:
        """It may not be playable as it stands."""
        return self.setup.table(self.state.profile.family.has_open_hands)

    def words(self) -> Words[Any]:
        rules, players = self.table.rules, max(2, len(self.table.seats))
        return words_type(self.game)(rules, [""] * players, None)

    def rules_part(self) -> list[Node]:
        setup, rules, words = self.setup, self.setup.rules, words_type(self.game)
        lengths = {_text(one): rules.name_length(one) for one in setup.lengths}
        line = str(words.style_lines.get(setup.preset, "")) or f"{self.words().particulars()}."
        about = el("p.quiet.small", f"{line} {words.more_rules!s}")
        if setup.preset == OURS:
            fields = [self._option(name, words.option_notes[name]()) for name in rules.applicable()]
            about = el("div.fields.explained", fields)
        choose = radios if len(setup.presets) <= _MOST_IN_SIGHT else select
        return [
            radios(tr("How long"), "rule", "length", lengths, _text(setup.length)),
            choose(tr("Rules"), "preset", "preset", setup.presets, setup.preset),
            about,
        ]

    def _option(self, name: str, note: str) -> Node:
        rules = self.setup.rules
        option, menu = rules.options()[name], rules.menu(name, has_real_tiles=self.has_real_tiles)
        texts = {one: _UNSET if one is None else option.write(one) for one in menu}
        labels = {texts[one]: label for one, label in menu.items()}
        chosen, about = texts.get(getattr(rules, name), _UNSET), f"about-{name}"
        field = select(option.label(), "rule", name, labels, chosen, aria_describedby=about)
        return el("div", field, el("p.quiet.small", note, id=about), id=f"rule-{name}")

    @action("preset")
    def _set_preset(self, change: str) -> None:
        self.keep(self.setup.with_preset(change.partition("=")[2]))

    @action("rule")
    def _set_rule(self, change: str) -> None:
        (name, _, text), setup, rules = change.partition("="), self.setup, self.setup.rules
        try:
            if name == "length":
                length = rules.options()[rules.length_option].read(text) if text else None
                setup = setup._replace(length=rules.at_length(cast(int | None, length)).length)
            elif name in rules.applicable():  # Or it was meant for rules that have just been left.
                setup = setup.with_rule(name, rules.options()[name].read(text) if text else None)
        except ValueError as error:
            raise RefusedError(tr("That rule cannot be used: {cause}.", cause=error)) from None
        self.keep(setup)


def _text(length: int | None) -> str:
    return _UNSET if length is None else str(length)
