"""The screen of somebody with an invitation and no seat. Nothing connects until they tap Join."""

from chickenfoot.app.kit import tiles
from chickenfoot.app.kit.actions import Trait, action
from chickenfoot.app.kit.errors import RefusedError
from chickenfoot.app.kit.html import Node, button, el, name_box
from chickenfoot.app.kit.names import check_name, clean_name, name_key
from chickenfoot.app.session.state import Page, Question
from chickenfoot.app.together import seats
from chickenfoot.app.together.member import SENT, Member
from chickenfoot.app.together.place import Place
from chickenfoot.language import tr

_CAST = el("div.cast", [*map(tiles.bird, ("chick-0", "hazel", "chick-1"))], aria_hidden="true")


class Joining(Place):
    def __init__(self, member: Member) -> None:
        super().__init__(
            member.state, (member.match.slot if member.match else member.state.settings).game
        )
        self.line = member
        self._typed = self._first_name = self.state.settings.name
        self._is_asking = False  # For a seat, as soon as there is a free one.

    def view(self) -> Page:
        member, is_found = self.line, self.line.log is not None
        may_join = not (self._is_asking or (is_found and not seats.free(self.log)))
        card = el(
            "div.card.joining",
            _CAST,
            el("h1", tr("Join the game"), id="title", tabindex=-1),
            el("p", self._standing(), id="standing", aria_live="polite"),
            name_form(tr("Your name"), self._first_name, "primary.large") if may_join else None,
            self._seats() if is_found else None,
            el(
                "div.actions",
                button(tr("Start screen"), "home", kind="link"),
                button(tr("Leave this table"), "leave", kind="link") if member.match else None,
            ),
        )
        return self.page(
            el("main.page.gathering", card, id="joining"), "guest" if may_join else "title"
        )

    def meet(self) -> None:
        if log := self.line.log:
            self.game = log.lobby.table.rules.game
        if self._is_asking and log and seats.free(log):
            self._is_asking = False
            if not self._namesake():
                self._sit()

    def _standing(self) -> str:
        member = self.line
        if not member.link:
            return tr("You are invited to play dominoes, each on your own device.")
        if not member.log:
            return (
                tr("The table is not there yet. Ask whoever invited you to open their game.")
                if member.link == SENT
                else tr("Looking for the table…")
            )
        if self.log.games and member.match:
            return tr("Your seat is not on this device now. To play here, pick your name.")
        if self.log.games:
            return tr(
                "The game has begun, so nobody new can join. If you have a seat, pick your name."
            )
        if not seats.free(self.log):
            if not self._is_asking:
                return tr("Every seat is taken.")
            return tr("Every seat is taken. Ask for one more, and it will be yours.")
        if name := self._namesake():
            return tr(
                "{name} has a seat already. Pick it if it is yours, or change your name.", name=name
            )
        return (
            tr("You have no seat now, but one is free.")
            if member.match
            else tr("There is a free seat.")
        )

    def _namesake(self) -> str:
        """By the name that is shown here, or the one that the table has."""
        shown, typed = seats.shown_names(self.log), name_key(self._typed)
        names = ((seat.name, shown[who]) for seat, who in seats.rows(self.log) if who)
        return next((both[1] for both in names if typed in map(name_key, both)), "")

    def _seats(self) -> Node:
        birds, names = seats.table_of(self.log).birds(), seats.shown_names(self.log)
        people = [
            button([tiles.bird(bird), el("span", tr("I am {name}", name=names[who]))], "claim", who)
            for (_, who), bird in zip(seats.rows(self.log), birds, strict=True)
            if who
        ]
        known = el("div.known", people, id="seated")
        if self.log.games or self._namesake():
            return known
        return el("details.fold", el("summary", tr("I have a seat on another device")), known)

    def _sit(self) -> None:
        """It may be in line already, having been too late for the last seat."""
        device, name = self.line.device, self._typed
        self.line.sit(lambda: seats.joined(seats.vacated(self.log, device), device, name))

    @action("name")
    def _type(self, typed: str) -> None:
        self._typed = clean_name(typed)

    @action("join")
    def _join(self) -> None:
        if self._typed:
            check_name(self._typed, ())
        self.state.settings.name = self._first_name = self._typed
        self.state.settings.choose("devices", "own")
        self._is_asking = True
        if not self.line.link:
            self.line.connect()
        self.meet()

    @action("claim", Trait.WEIGHTY)
    def _claim(self, who: str) -> None:
        member = self.line
        if not (name := seats.shown_names(self.log).get(who)):
            raise RefusedError(tr("That seat has changed. Pick again."))

        def take() -> None:
            member.sit(lambda: seats.taken(self.log, who, member.device))

        details = [tr("{name} will play on this device from now on. Everybody is told.", name=name)]
        self.state.ask(Question(tr("Move the seat here?"), details, tr("Move it here"), take))


def name_form(label: str, first: str, kind: str = "") -> Node:
    """The box reports each key, so that Join has the name without the view echoing it."""
    typing = {"autocomplete": "nickname", "autocapitalize": "words", "enterkeyhint": "go"}
    box = name_box(None, "name", first, id="guest", data_live="name", **typing)
    field = el("label.field", el("span", label), box)
    form = "form.stack" if kind else "form.adding"
    return el(form, field, button(tr("Join"), "join", kind=kind), data_submit="join", id="newcomer")
