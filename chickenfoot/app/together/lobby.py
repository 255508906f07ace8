"""The seats filling, beside the invitation. Whoever sits first is offered the changes to them."""

from chickenfoot.app.forms.people import add_computer, add_person, move_up, sign
from chickenfoot.app.forms.sheet import REMS_FOR_A_BAR
from chickenfoot.app.kit import tiles
from chickenfoot.app.kit.actions import Trait, action
from chickenfoot.app.kit.errors import RefusedError
from chickenfoot.app.kit.html import Node, button, el, name_box
from chickenfoot.app.kit.names import clean_name, shown_name
from chickenfoot.app.model.flocks import LEVEL_NAMES
from chickenfoot.app.model.table import Seat
from chickenfoot.app.play.player import perform
from chickenfoot.app.session.state import Page
from chickenfoot.app.together import inviting, seats
from chickenfoot.app.together.joining import name_form
from chickenfoot.app.together.member import Member
from chickenfoot.app.together.place import Place
from chickenfoot.games import TITLES
from chickenfoot.language import Phrase, tr, tr_n


class Lobby(Place):
    keeps_awake = True

    def __init__(self, member: Member) -> None:
        self.line, self._typed, self._renamed = member, "", ""
        super().__init__(member.state, self.log.lobby.table.rules.game)
        self._rows, self._has_asked_to_arrange = seats.rows(self.log), False
        self.meet()

    def meet(self) -> None:
        known = {who: seat.name for seat, who in self._rows if who}
        self._rows, self.match, state = seats.rows(self.log), self.line.match, self.state
        for who in known.keys() - self._people:
            name = shown_name(known[who], [*known.values()])
            state.notice = tr("{name} has left the table.", name=name)
        for who, name in seats.shown_names(self.log).items():
            if who not in known:
                state.effects.say(f"{tr('{name} has joined.', name=name)} {self._verdict()}")
                perform(state, {"sound": "chirp"})

    def controls(self) -> tuple[object, object]:
        return None, self.log.lobby.edition

    def view(self) -> Page:
        free, room, table = seats.free(self.log), self.state.room, seats.table_of(self.log)
        may_ask = free and not self._arranges  # The first may have gone, with a seat still empty.
        top = el(
            "header.top",
            button(tr("Back"), "up", kind="back"),
            el("h1", TITLES[self.game](), id="title", tabindex=-1),
            button(tr("Help"), "help", aria_haspopup="dialog"),
        )
        people = el(
            "section.stack",
            el(
                "ol.people.seated",
                [*map(self._row, range(len(self._rows)))],
                aria_label=tr("Seats"),
            ),
            self._more() if self._arranges else None,
            name_form(tr("Sharing this device? Add the other person"), "") if free else None,
            el("p.quiet.small", f"{table.words.describe_rules()}."),
            inviting.as_text(self.line),
            button(tr("Change the seats"), "arrange", kind="link") if may_ask else None,
            button(tr("Leave this table"), "leave", kind="link"),
        )
        go = el(
            "div.go",
            el("p", self._verdict(), self._partners(), id="verdict"),
            button(tr("Start"), "start", kind="primary.large", aria_disabled=bool(free) and "true"),
            data_stays=room.height >= REMS_FOR_A_BAR * room.rem,
        )
        # The invitation is what the host is here for, and the seats are what a guest is.
        both = [inviting.view(self.line), people][:: 1 if self._is_host else -1]
        sheet = el("div.card.setup", top, el("div.pair", both), go)
        return self.page(el("main.page.setting-up", sheet, id="lobby"))

    @property
    def _is_host(self) -> bool:
        return self.log.people[self._people[0]].device == self.line.device

    @property
    def _arranges(self) -> bool:
        return self._is_host or self._has_asked_to_arrange

    @property
    def _people(self) -> list[str]:
        return [who for _, who in self._rows if who]

    def _verdict(self) -> str:
        if free := seats.free(self.log):
            return tr_n(
                "Waiting for {count} more player.", "Waiting for {count} more players.", free
            )
        return tr("Everybody is here.")

    def _partners(self) -> str:
        table = seats.table_of(self.log)
        return f" {table.describe_sides()}" if table.sides.has_partners else ""

    def _row(self, number: int) -> Node:
        (seat, who), table = self._rows[number], seats.table_of(self.log)
        name, is_free = table.shown_names()[number], not (who or seat.level)
        is_own = bool(who) and self.log.people[who].device == self.line.device
        about = tr("On this device") * is_own
        if seat.level:
            about = tr("{level} computer", level=LEVEL_NAMES[seat.level]())
        tools = [
            button(tr("Rename"), "rename", who, aria_label=tr("Rename {name}", name=name))
        ] * is_own
        if self._arranges:
            if is_free and len(table.people) > 2:
                tools.append(button(tr("Use computer"), "fill", number))
            if table.sides.has_partners and number > table.people[0] + 1:
                tools.append(move_up(number, name))
            if self._may_remove(number):
                meaning = tr("Remove the free seat") if is_free else tr("Remove {name}", name=name)
                tools.append(button(sign("×", meaning), "remove-seat", number))
        return el(
            "li",
            el("span.portrait", None if is_free else tiles.bird(table.birds()[number])),
            el("span.sitter", el("b", tr("Free seat") if is_free else name), el("small", about)),
            tools,
            data_free=is_free,
        )

    def _may_remove(self, number: int) -> bool:
        (seat, who), table = self._rows[number], self.log.lobby.table
        if who:
            return number not in seats.held(self.log, self.line.device)[:1]
        is_needed = len(table.seats) <= table.rules.table_sizes[0]
        return not is_needed and bool(seat.level or len(table.people) > 2)

    def _more(self) -> Node | None:
        """At a full table a person takes the place of a computer player."""
        table = self.log.lobby.table
        has_room = len(table.seats) < table.rules.table_sizes[-1]
        may_seat = has_room or len(table.people) < len(table.seats)
        more = [add_person("add-seat", "person")] * may_seat
        more += [add_computer("add-seat", "")] * has_room
        return el("div.actions", more) if more else None

    def _number(self, text: str) -> int:
        """A press can be meant for a row that has gone."""
        if text not in map(str, range(len(self._rows))):
            raise RefusedError(tr("The seats have changed. Please look again."))
        return int(text)

    def _arrange(self, rows: list[seats.Row]) -> None:
        self.line.change(seats.arranged(self.log, rows))

    @property
    def _computer(self) -> seats.Row:
        levels = (seat.level for seat, _ in reversed(self._rows) if seat.level)
        return Seat(next(levels, self.state.settings.level(self.game))), ""

    @action("arrange")
    def _ask_to_arrange(self) -> None:
        self._has_asked_to_arrange = True
        self.state.effects.say(tr("You can now add and remove seats."))
        self.state.effects.ask("focus", "always")

    @action("add-seat")
    def _add_seat(self, kind: str) -> None:
        rows, new = [*self._rows], (Seat(), "") if kind else self._computer
        computers = [number for number, (seat, _) in enumerate(rows) if seat.level]
        if len(rows) < self.log.lobby.table.rules.table_sizes[-1]:
            self._arrange([*rows, new])
        elif kind and computers:
            rows[computers[0]] = new
            self._arrange(rows)

    @action("fill", Trait.WEIGHTY)
    def _fill(self, text: str) -> None:
        rows, number = [*self._rows], self._number(text)
        if not rows[number][1]:
            rows[number] = self._computer
            self._arrange(rows)

    @action("remove-seat", Trait.WEIGHTY)
    def _remove(self, text: str) -> None:
        """A person who is removed leaves a free seat."""
        rows, number = [*self._rows], self._number(text)
        if self._may_remove(number):
            _, who = rows.pop(number)
            self.line.change(seats.left(self.log, who) if who else seats.arranged(self.log, rows))
            self.state.effects.ask("focus", "always")

    @action("move-up")
    def _move_up(self, text: str) -> None:
        rows = [*self._rows]
        if number := self._number(text):
            rows.insert(number - 1, rows.pop(number))
            self._arrange(rows)
            self.state.effects.say(self._partners())

    @action("name")
    def _type(self, typed: str) -> None:
        self._typed = clean_name(typed)

    @action("join")
    def _join(self) -> None:
        self.line.change(seats.joined(self.log, self.line.device, self._typed))
        self._typed = ""
        self.state.effects.ask("fill", {"id": "guest", "text": ""})

    @action("rename")
    def _ask_name(self, who: str) -> None:
        if who in self.log.people:
            self._renamed = who
            box = name_box(None, "name", self.log.people[who].name, autofocus=True)
            save = el("button.button.primary", tr("Save"), type="submit")
            form = el(
                "form.stack",
                el("label.field", el("span", tr("Name")), box),
                save,
                data_submit="call",
            )
            self.state.open_dialog("rename", Phrase("Rename"), lambda: [form])

    @action("call")
    def _rename(self, typed: str) -> None:
        if self.state.has_dialog("rename"):
            self.line.change(seats.renamed(self.log, self._renamed, clean_name(typed)))
            self.state.close_dialog()

    @action("start", Trait.DEALS)
    def _start(self) -> None:
        if seats.free(self.log):
            self.state.effects.say(self._verdict())
        else:
            self.line.change(seats.started(self.log))
