"""The part of the set-up sheet where the seats are filled: people by name and bird, and levels."""

from abc import abstractmethod
from functools import partial

from chickenfoot.app.forms.rules import RulesForm
from chickenfoot.app.kit import tiles
from chickenfoot.app.kit.actions import Trait, action
from chickenfoot.app.kit.html import Node, button, el, name_box, select, spoken
from chickenfoot.app.kit.names import check_name, clean_name, name_key
from chickenfoot.app.model.family import Family
from chickenfoot.app.model.flocks import BIRDS, LEVEL_NAMES, bird_name
from chickenfoot.app.model.setup import at_level
from chickenfoot.app.model.table import Seat, replaced, with_birds
from chickenfoot.bots.levels import LEVELS
from chickenfoot.language import Phrase, tr, tr_n
from chickenfoot.phrases import capitalized

NEW_NAME = "new-name"


class PeopleForm(RulesForm):
    """A name that is too long or used twice is kept, and the game is refused until it is mended."""

    fewest_people = 1
    has_computers = True
    _has_asked_to_add = False

    @property
    @abstractmethod
    def most(self) -> int: ...

    @property
    def group(self) -> tuple[Seat, ...]:
        """As shown, which is with any computer players who make up the partners."""
        return with_birds(self.table.seats)

    def seat(self, group: tuple[Seat, ...]) -> None:
        self.keep(self.setup._replace(seats=group))

    @property
    def family(self) -> Family:
        return self.state.profile.family

    def people_part(self) -> list[Node]:
        rows = [self._row(number) for number in range(len(self.group))]
        parts = [el("div.caption", el("h2", tr("Who plays")), self._all_levels())]
        people = [el("ol.people", rows, id="people")] * bool(rows)
        if len(self.setup.seats) >= self.most:
            full = tr_n("That is the only place.", "That is all {count} places.", self.most)
            return [*parts, el("p.quiet.small", full, id="full", tabindex=-1), *people]
        more = []
        # Over the list, so that a new row's Remove never comes up where Add was.
        if self._has_name_box:
            absent = self.family.absent_from([seat.name for seat in self.group])
            parts.append(adding(absent, can_forget=any(one in absent for one in self.family.away)))
        else:
            more = [add_person("ask-name", id="ask-name", data_types=True)]
        if self.has_computers and len(rows) < self.most:
            more.append(add_computer("add-computer", id="add-computer"))
        return parts + people + [el("div.actions", more, id="more-seats")] * bool(more)

    def _all_levels(self) -> Node | None:
        levels = [seat.level for seat in self.group if seat.level]
        if len(levels) < 2:
            return None
        # For translators: in place of a level, when the computer players have several.
        mixed = {"": tr("Mixed")} if len({*levels}) > 1 else {}
        labels, chosen = mixed | level_names(), "" if mixed else levels[0]
        meaning = tr("Level of all computer players")
        return select(tr("Level"), "seat-level", "all", labels, chosen, aria_label=meaning)

    def _row(self, number: int) -> Node:
        table, seat = self.table, self.group[number]
        is_you = self.fewest_people == 1 and table.people == [number]
        name = None if is_you and not seat.name else table.shown_names()[number]
        if seat.level:
            meaning = tr("{name}’s level", name=name)
            level = select(
                name, "seat-level", number, level_names(), seat.level, aria_label=meaning
            )
            who = [el("span.portrait", tiles.bird(table.birds()[number])), level]
        else:
            bird = bird_name(seat.bird)
            meaning = (
                tr("Bird for {name}: {bird}", name=name, bird=bird)
                if name
                else tr("Your bird: {bird}", bird=bird)
            )
            label = [tiles.bird(BIRDS[seat.bird]), spoken(meaning)]
            box = name_box(
                "rename",
                number,
                seat.name,
                placeholder=name or tr("You"),
                aria_label=tr("Name {number}", number=number + 1),
            )
            pick = button(label, "birds", number, "portrait", aria_haspopup="dialog")
            who = [pick, el("div.field", box)]
        # Among computer players who are all alike, the order is only one more thing to wonder at.
        is_plain = self.fewest_people == 1 and table.level and table.people == [0]
        is_needed = is_you or (seat.level and len(self.group) <= table.rules.table_sizes[0])
        remove = button(sign("×", tr("Remove {name}", name=name)), "remove-person", number)
        return el(
            "li",
            who,
            None if is_plain else move_up(number, name),
            el("span.no-button") if is_needed else remove,
            data_computer=bool(seat.level),
        )

    def _add(self, seat: Seat) -> None:
        if len(seats := (*with_birds(self.setup.seats), seat)) <= self.most:
            self.seat(seats)
            self.state.effects.say(
                tr("{name} added.", name=self.table.shown_names()[len(seats) - 1])
            )
            self.state.effects.ask("follow", NEW_NAME)
            if len(seats) == self.most:
                self.state.effects.ask("focus", "#full")

    def _number(self, text: str) -> int | None:
        """A press can be meant for a row that has gone."""
        return int(text) if text in map(str, range(len(self.group))) else None

    @action("ask-name")
    def _ask_name(self) -> None:
        self._has_asked_to_add = True
        self.state.effects.ask("focus", f"#{NEW_NAME}")

    @action("add-computer")
    def _add_computer(self) -> None:
        has_one = any(seat.level for seat in self.group)
        self._add(Seat(self.setup.level if has_one else self.state.settings.level(self.game)))

    @action("seat-level")
    def _set_level(self, change: str) -> None:
        (text, _, level), group = change.partition("="), self.group
        if level in LEVELS and text == "all":
            self.seat(at_level(group, level))
        elif level in LEVELS and (number := self._number(text)) is not None and group[number].level:
            self.seat(replaced(group, number, Seat(level)))

    @action("add-person")
    def _add_person(self, change: str) -> None:
        if name := clean_name(change.partition("=")[2]):
            if not name_key(name):  # In the list it could not be told from an empty box.
                check_name(name, ())
            self._add(self.family.newcomer(name, [seat.bird for seat in self.group]))

    @action("call-back", Trait.WEIGHTY)
    def _call_back(self, name: str) -> None:
        self.state.effects.ask("focus", self._resting_place)
        self._add_person(f"={name}")

    @action("rename")
    def _rename(self, change: str) -> None:
        text, _, name = change.partition("=")
        if (number := self._number(text)) is not None and not self.group[number].level:
            seat = self.group[number]._replace(name=clean_name(name))
            self.seat(replaced(self.group, number, seat))

    @action("move-up")
    def _move_up(self, text: str) -> None:
        if number := self._number(text):
            group, name = self.group, self.table.shown_names()[number]
            self.seat(
                (*group[: number - 1], group[number], group[number - 1], *group[number + 1 :])
            )
            self.state.effects.say(tr("{name} is in place {number}.", name=name, number=number))
            self.state.effects.ask("focus", f"#up-{max(1, number - 1)}")

    @action("remove-person", Trait.WEIGHTY)
    def _remove(self, text: str) -> None:
        if (number := self._number(text)) is not None:
            group, name = self.group, self.table.shown_names()[number]
            self.state.profile.keep_family(self.family.remembering(group[number]))
            self.seat(group[:number] + group[number + 1 :])
            self.state.effects.say(tr("{name} removed.", name=name))
            self.state.effects.ask("focus", self._resting_place)

    @action("forget-people")
    def _forget(self) -> None:
        self.state.profile.keep_family(self.family._replace(away=()))
        self.state.effects.ask("focus", self._resting_place)

    @action("birds")
    def _open_birds(self, text: str) -> None:
        if (number := self._number(text)) is not None:
            body = partial(_birds, number, self.group[number].bird)
            self.state.open_dialog("birds", Phrase("Pick a bird"), body)

    @action("bird")
    def _pick_bird(self, choice: str) -> None:
        """Whoever had that bird gets the other in exchange."""
        text, _, bird = choice.partition("=")
        if (number := self._number(text)) is not None and bird in BIRDS:
            swap = {bird: self.group[number].bird, self.group[number].bird: bird}
            self.seat(tuple(one._replace(bird=swap.get(one.bird, one.bird)) for one in self.group))
        self.state.close_dialog()

    @property
    def _has_name_box(self) -> bool:
        return self._has_asked_to_add or self.fewest_people > 1

    @property
    def _resting_place(self) -> str:
        """For the focus, when the control that had it has gone."""
        return "#add-person" if self._has_name_box else "#ask-name"

    def controls(self) -> tuple[object, object]:
        return None, len(self.group)


def adding(absent: list[Seat], *, can_forget: bool = False, submit: str = "") -> Node:
    """Enter adds the name, and so does leaving the box, when the button only leads back to it.
    With an action to `submit` to, only Enter and the button add it."""
    typing = {"data_clears": True, "autocapitalize": "words", "enterkeyhint": "enter"}
    box = name_box(None if submit else "add-person", "name", "", id=NEW_NAME, **typing)
    add = el(
        "button.button",
        tr("Add"),
        type="submit" if submit else "button",
        id="add-person",
        data_types=NEW_NAME,
    )
    known = [
        button(
            [tiles.bird(BIRDS[one.bird]), el("span", tr("Add {name}", name=one.name))],
            "call-back",
            one.name,
        )
        for one in absent
    ]
    forget = (
        button(tr("Forget those removed"), "forget-people", kind="link") if can_forget else None
    )
    return el(
        "div.stack",
        el(
            "form.adding" if submit else "div.adding",
            el("label.field", el("span", tr("Add a person by name")), box),
            add,
            data_submit=submit or None,
        ),
        el("div.known", known, forget) if known else None,
        id="adding",
    )


def move_up(number: int, name: str | None) -> Node:
    """With no name, it is you who moves."""
    if not number:
        return el("span.no-button")
    meaning = tr("Move yourself up") if name is None else tr("Move {name} up", name=name)
    return button(sign("↑", meaning), "move-up", number, id=f"up-{number}")


def sign(mark: str, meaning: str) -> list[Node]:
    return [el("span", mark, aria_hidden="true"), spoken(meaning)]


def add_person(action: str, value: str | None = None, **more: object) -> Node:
    return button(tr("+ Person"), action, value, "", aria_label=tr("Add a person"), **more)


def add_computer(action: str, value: str | None = None, **more: object) -> Node:
    return button(tr("+ Computer"), action, value, "", aria_label=tr("Add a computer"), **more)


def level_names() -> dict[str, str]:
    return {level: LEVEL_NAMES[level]() for level in LEVELS}


def _birds(number: int, own: str) -> list[Node]:
    choices = [
        button(
            [tiles.bird(portrait), el("small", capitalized(bird_name(bird)))],
            "bird",
            f"{number}={bird}",
            aria_pressed=str(bird == own).lower(),
            autofocus=bird == own,
        )
        for bird, portrait in BIRDS.items()
    ]
    return [el("div.aviary", choices)]
