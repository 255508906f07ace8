"""The Seats dialog: where each person is, and moving their seats."""

from chickenfoot.app.kit import tiles
from chickenfoot.app.kit.actions import Trait, action
from chickenfoot.app.kit.errors import RefusedError
from chickenfoot.app.kit.html import Node, button, el, spoken
from chickenfoot.app.model.ticket import HERE
from chickenfoot.app.session.state import Question
from chickenfoot.app.together import inviting, seats
from chickenfoot.app.together.member import OFFLINE, SENDING, Member
from chickenfoot.language import Phrase, tr, tr_in

_ALONE = Phrase(
    "The game goes on here from where it stands, and stops following the other devices. "
    "The invitation can bring you back to their game."
)


@action("players")
def open_dialog(member: Member) -> None:
    member.state.open_dialog("players", Phrase("Seats"), lambda: _players(member))


@action("stand-in", Trait.WEIGHTY)
def give_to_a_computer(member: Member, who: str) -> None:
    def give() -> None:
        member.change(seats.left(member.ticket.log, who))

    details = [
        tr("It plays until {name} takes the seat back. Everybody is told.", name=_name(member, who))
    ]
    member.state.ask(Question(tr("Let a computer play?"), details, tr("Let it play"), give))


@action("claim", Trait.WEIGHTY)
def bring_here(member: Member, who: str) -> None:
    def take() -> None:
        member.change(seats.taken(member.ticket.log, who, member.device))

    name = _name(member, who)
    if member.ticket.log.people[who].device == member.device:
        member.state.close_dialog()
        take()
    else:
        details = [
            tr(
                "{name} will play on this device, passed back and forth. Everybody is told.",
                name=name,
            )
        ]
        member.state.ask(Question(tr("Move the seat here?"), details, tr("Move it here"), take))


@action("alone")
def offer_to_finish_here(member: Member) -> None:
    ways = el(
        "div.entries.single",
        button(tr("Pass this device around"), "part", "people"),
        button(tr("Let computers play for the others"), "part", "computers"),
    )
    member.state.open_dialog(
        "alone", Phrase("Finish on this device"), lambda: [el("p", _ALONE()), ways]
    )


@action("part", Trait.WEIGHTY)
def finish_here(member: Member, how: str) -> None:
    log = member.with_shown()
    for who in filter(None, member.game.people):
        person = log.people[who]
        if person.device != member.device and person.presence == HERE:
            log = seats.taken(log, who, member.device) if how == "people" else seats.left(log, who)
    member.state.close_dialog()
    member.part(log)


def _name(member: Member, who: str) -> str:
    """Of somebody whose seat is about to change. Offline, that would start a second game."""
    game = member.game
    if not who or who not in game.people:
        raise RefusedError(tr("That seat has changed. Please look again."))
    if member.link == OFFLINE and member.ticket.log.people[who].device != member.device:
        raise RefusedError(
            tr("With no connection, the others cannot be told. Wait, or finish on this device.")
        )
    return game.table.shown_names()[game.people.index(who)]


def _players(member: Member) -> list[Node]:
    people = [_row(member, seat, who) for seat, who in enumerate(member.game.people) if who]
    moving = el(
        "details.fold",
        el("summary", tr("Take a seat to another device")),
        el("p.small", tr("Open this there, tap Join, and pick your name.")),
        inviting.view(member),
        inviting.as_text(member),
    )
    return [
        el("ul.people.seated", people),
        *[moving] * bool(member.link),
        el(
            "div.actions",
            button(tr("Finish on this device"), "alone")
            if member.link in (SENDING, OFFLINE)
            else None,
            button(tr("Leave this table"), "leave"),
        ),
    ]


def _row(member: Member, seat: int, who: str) -> Node:
    person, table = member.ticket.log.people[who], member.game.table
    name, is_own = table.shown_names()[seat], person.device == member.device
    whose = spoken(f": {tr('{name}’s seat', name=name)}")
    where, tools = tr("On this device") if is_own else tr("On another device"), []
    if person.presence != HERE:
        where = tr("A computer is playing")
    else:
        tools.append(button([el("span", tr("Give to computer")), whose], "stand-in", who))
    if not is_own or person.presence != HERE:
        label = tr_in("a seat", "Take back") if is_own else tr("Move here")
        tools.append(button([el("span", label), whose], "claim", who))
    return el(
        "li",
        el("span.portrait", tiles.bird(table.birds()[seat])),
        el("span.sitter", el("b", name), el("small", where)),
        el("div.actions", tools),
    )
