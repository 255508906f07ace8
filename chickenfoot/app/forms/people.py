"""A screen on which a group is put together by name and bird, and picks a game."""

from abc import abstractmethod
from collections.abc import Iterable
from functools import partial
from typing import Any, ClassVar

from chickenfoot.app.forms.rules import SHORT_REMS, RulesForm
from chickenfoot.app.kit import tiles
from chickenfoot.app.kit.actions import Trait, action
from chickenfoot.app.kit.html import Child, Node, button, el, name_box, radios, spoken
from chickenfoot.app.kit.names import check_name, clean_name, name_key
from chickenfoot.app.model.family import Family
from chickenfoot.app.model.flocks import BIRDS
from chickenfoot.app.model.table import Seat, replaced
from chickenfoot.games import TITLES

NEW_NAME = "new-name"


class PeopleForm(RulesForm):
    """A name that is too long or used twice is kept, and the game is refused until it is mended."""

    rems_for_a_bar = SHORT_REMS
    list_name: ClassVar[str]  # Which of the family's lists it edits.

    @property
    def group(self) -> tuple[Seat, ...]:
        group: tuple[Seat, ...] = getattr(self.family, self.list_name)
        return group

    def keep(self, group: tuple[Seat, ...]) -> None:
        change: dict[str, Any] = {self.list_name: group}
        self.state.profile.keep_family(self.family._replace(**change))

    @property
    @abstractmethod
    def most(self) -> int: ...

    @property
    def family(self) -> Family:
        return self.state.profile.family

    def people_card(self, *more: Child) -> Node:
        rows = [self._row(number) for number in range(len(self.group))]
        absent = self.family.absent_from([seat.name for seat in self.group])
        return el(
            "section.card",
            el("h2", "Who is playing?"),
            el("ol.people", rows, id="people") if rows else None,
            adding(absent, can_forget=any(one in absent for one in self.family.away))
            if len(rows) < self.most
            else el("p.quiet.small", f"That is all {self.most} places.", id="full", tabindex=-1),
            self._partners(),
            *more,
        )

    def rules_card(self, *shown: Child, without: Iterable[str] = ()) -> Node:
        rest = [name for name in self.house.rules.options() if name not in without]
        more = el("div.stack", self.fields(rest), self.options_note())
        return el(
            "section.card",
            el("h2", "Which game?"),
            radios("Game", "pick-game", "game", TITLES, self.game),
            self.presets(),
            *shown,
            el("details.change", el("summary.button", "More house rules"), more, id="more-rules"),
        )

    def computer(self, number: int) -> list[Node]:
        """What stands in that row for a person's bird and name."""
        return []

    def add(self, seat: Seat) -> None:
        if len(self.group) < self.most:
            self.keep((*self.group, seat))
            self.state.effects.say(f"{self.table.names()[-1]} added.")
            self.state.effects.ask("follow", NEW_NAME)
            if len(self.group) == self.most:
                self.state.effects.ask("focus", "#full")

    def _partners(self) -> Node | None:
        table, sides = self.table, self.table.sides
        if not (table.people and sides.has_partners and len(self.group) == sum(map(len, sides))):
            return None
        return el("p.quiet", f"{' against '.join(table.words.side_names)}.", id="partners")

    def _row(self, number: int) -> Node:
        seat, name = self.group[number], self.table.names()[number]
        if seat.level:
            who = self.computer(number)
        else:
            label = [tiles.bird(BIRDS[seat.bird]), spoken(f"{name}’s bird: {seat.bird}")]
            box = name_box(
                "rename", number, seat.name, placeholder=name, aria_label=f"Name {number + 1}"
            )
            pick = button(label, "birds", number, "portrait", aria_haspopup="dialog")
            who = [pick, el("div.field", box)]
        remove = button(sign("×", f"Remove {name}"), "remove-person", number)
        return el("li", who, move_up(number, name), remove)

    def _number(self, text: str) -> int | None:
        """A press can be meant for a row that has gone."""
        return int(text) if text in map(str, range(len(self.group))) else None

    @action("pick-game")
    def _pick_game(self, change: str) -> None:
        if (game := change.partition("=")[2]) in TITLES:
            self.game = game

    @action("add-person")
    def _add_person(self, change: str) -> None:
        if name := clean_name(change.partition("=")[2]):
            if not name_key(name):  # In the list it could not be told from an empty box.
                check_name(name, ())
            self.add(self.family.newcomer(name, [seat.bird for seat in self.group]))

    @action("call-back", Trait.WEIGHTY)
    def _call_back(self, name: str) -> None:
        self.state.effects.ask("focus", "#add-person")
        self._add_person(f"={name}")

    @action("rename")
    def _rename(self, change: str) -> None:
        text, _, name = change.partition("=")
        if (number := self._number(text)) is not None and not self.group[number].level:
            seat = self.group[number]._replace(name=clean_name(name))
            self.keep(replaced(self.group, number, seat))

    @action("move-up")
    def _move_up(self, text: str) -> None:
        if number := self._number(text):
            group, name = self.group, self.table.names()[number]
            self.keep(
                (*group[: number - 1], group[number], group[number - 1], *group[number + 1 :])
            )
            self.state.effects.say(f"{name} is in place {number}.")
            self.state.effects.ask("focus", f"#up-{max(1, number - 1)}")

    @action("remove-person", Trait.WEIGHTY)
    def _remove(self, text: str) -> None:
        if (number := self._number(text)) is not None:
            group, name = self.group, self.table.names()[number]
            self.state.profile.keep_family(self.family.remembering(group[number]))
            self.keep(group[:number] + group[number + 1 :])
            self.state.effects.say(f"{name} removed.")
            self.state.effects.ask("focus", "#add-person")

    @action("forget-people")
    def _forget(self) -> None:
        self.state.profile.keep_family(self.family._replace(away=()))
        self.state.effects.ask("focus", "#add-person")

    @action("birds")
    def _open_birds(self, text: str) -> None:
        if (number := self._number(text)) is not None:
            body = partial(_birds, number, self.group[number].bird)
            self.state.open_dialog("birds", "Pick a bird", body)

    @action("bird")
    def _pick_bird(self, choice: str) -> None:
        """Whoever had that bird gets the other in exchange."""
        text, _, bird = choice.partition("=")
        if (number := self._number(text)) is not None and bird in BIRDS:
            swap = {bird: self.group[number].bird, self.group[number].bird: bird}
            self.keep(tuple(one._replace(bird=swap.get(one.bird, one.bird)) for one in self.group))
        self.state.close_dialog()

    def controls(self) -> tuple[object, object]:
        return None, len(self.group)


def adding(absent: list[Seat], *, can_forget: bool = False, submit: str = "") -> Node:
    """Enter adds the name, and so does leaving the box, when the button only leads back to it.
    With an action to `submit` to, only Enter and the button add it."""
    typing = {"data_clears": True, "autocapitalize": "words", "enterkeyhint": "enter"}
    box = name_box(None if submit else "add-person", "name", "", id=NEW_NAME, **typing)
    add = el(
        "button.button",
        "Add",
        type="submit" if submit else "button",
        id="add-person",
        data_types=NEW_NAME,
    )
    known = [
        button(
            [tiles.bird(BIRDS[one.bird]), el("span", f"Add {one.name}")],
            "call-back",
            one.name,
        )
        for one in absent
    ]
    forget = button("Forget those removed", "forget-people", kind="link") if can_forget else None
    return el(
        "div.stack",
        el(
            "form.adding" if submit else "div.adding",
            el("label.field", el("span", "Add a person by name"), box),
            add,
            data_submit=submit or None,
        ),
        el("div.known", known, forget) if known else None,
        id="adding",
    )


def move_up(number: int, name: str) -> Node:
    if not number:
        return el("span.no-button")
    return button(sign("↑", f"Move {name} up"), "move-up", number, id=f"up-{number}")


def sign(mark: str, meaning: str) -> list[Node]:
    return [el("span", mark, aria_hidden="true"), spoken(meaning)]


def _birds(number: int, own: str) -> list[Node]:
    choices = [
        button(
            [tiles.bird(portrait), el("small", bird.capitalize())],
            "bird",
            f"{number}={bird}",
            aria_pressed=str(bird == own).lower(),
            autofocus=bird == own,
        )
        for bird, portrait in BIRDS.items()
    ]
    return [el("div.aviary", choices)]
