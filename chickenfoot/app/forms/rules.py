"""The part of the set-up sheet where a game's length and rules are chosen."""

from abc import abstractmethod
from typing import Any

from chickenfoot.app.kit.actions import action
from chickenfoot.app.kit.errors import RefusedError
from chickenfoot.app.kit.html import Node, el, radios, select
from chickenfoot.app.model.setup import OURS, Setup
from chickenfoot.app.model.table import Table
from chickenfoot.app.session.state import Screen
from chickenfoot.engine import GameRules
from chickenfoot.games import words_type
from chickenfoot.games.words import Words

_UNSET = ""  # In the form, for an option that is None.


class RulesForm(Screen):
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
        lengths = {_text(one): rules.name_length(one) for one in (*rules.lengths, setup.length)}
        line = words.style_lines.get(setup.preset) or f"{self.words().particulars()}."
        about = [el("p.quiet.small", f"{line} Choose Ours for your own house rules.")]
        if setup.preset == OURS:
            fields = el("div.fields", [_option(rules, name) for name in rules.options()])
            about = [fields, el("p.quiet.small", words.options_note)]
        return [
            radios("How long", "rule", "length", lengths, _text(setup.length)),
            radios("Rules", "preset", "preset", setup.presets, setup.preset),
            *about,
        ]

    @action("preset")
    def _set_preset(self, change: str) -> None:
        self.keep(self.setup.with_preset(change.partition("=")[2]))

    @action("rule")
    def _set_rule(self, change: str) -> None:
        (name, _, text), setup, rules = change.partition("="), self.setup, self.setup.rules
        name = rules.length_option if name == "length" else name
        if name not in rules.options():  # It was meant for the game that has just been left.
            return
        try:
            changed = rules.changed(name, rules.options()[name].read(text) if text else None)
        except ValueError as error:
            raise RefusedError(f"That rule cannot be used: {error}.") from None
        if name == rules.length_option:
            self.keep(setup._replace(length=getattr(changed, name)))
        else:
            self.keep(setup._replace(preset=OURS, custom=changed))


def _text(length: int | None) -> str:
    return _UNSET if length is None else str(length)


def _option(rules: GameRules, name: str) -> Node:
    option, menu, value = rules.options()[name], rules.menu(name), getattr(rules, name)
    texts = {one: _UNSET if one is None else option.write(one) for one in menu}
    labels = {texts[one]: label for one, label in menu.items()}
    return select(option.label, "rule", name, labels, texts.get(value, _UNSET))
