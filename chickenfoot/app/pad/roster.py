"""Changing who is on a sheet, and ending its game early."""

from functools import partial

from chickenfoot.app.forms.people import NEW_NAME
from chickenfoot.app.kit.actions import Trait, action
from chickenfoot.app.kit.errors import RefusedError
from chickenfoot.app.kit.html import Node
from chickenfoot.app.kit.names import clean_name
from chickenfoot.app.pad import view
from chickenfoot.app.pad.keeper import Keeper
from chickenfoot.app.session.state import Question
from chickenfoot.app.storage.parts import PAD
from chickenfoot.language import Phrase, Plural, tr

_JOINS = Plural("{name} joins with {count} point.", "{name} joins with {count} points.")
_LEAVES = Plural("{name} leaves with {count} point.", "{name} leaves with {count} points.")
_IS_BACK = Plural("{name} is back with {count} point.", "{name} is back with {count} points.")


@action("pad-players")
def open_dialog(keeper: Keeper) -> None:
    def body() -> list[Node]:
        names = [player.name for player in keeper.pad.players]
        return view.players(keeper.pad, keeper.state.profile.family.absent_from(names))

    keeper.state.open_dialog("players", Phrase("Players"), body)


@action("join")
def join(keeper: Keeper, typed: str) -> None:
    pad, state, family = keeper.pad, keeper.state, keeper.state.profile.family
    if pad.is_over or not (name := clean_name(typed)):
        return
    seat = family.newcomer(name, [player.bird for player in pad.players])
    try:
        keeper.keep(pad.joined(seat))
    except RefusedError:
        state.effects.ask("fill", {"id": NEW_NAME, "text": name})
        raise
    state.profile.keep_family(family.remembering(seat))
    _tell(keeper, len(pad.players), _JOINS)
    if pad.is_midway and pad.round != pad.rules.round_count:
        # For translators: "they" is the one person who has just joined.
        state.notice += " " + tr("They play from round {number}.", number=pad.round + 1)
    state.effects.ask("follow", NEW_NAME)


@action("call-back", Trait.WEIGHTY)
def call_back(keeper: Keeper, name: str) -> None:
    join(keeper, name)


@action("rename")
def rename(keeper: Keeper, change: str) -> None:
    number, _, name = change.partition("=")
    if int(number) < len(keeper.pad.players):
        keeper.keep(keeper.pad.renamed(int(number), clean_name(name)))


@action("move-up")
def move_up(keeper: Keeper, number: str) -> None:
    pad, order, place = keeper.pad, [*range(len(keeper.pad.players))], int(number)
    if place in order[1:] and not pad.sides.has_partners:
        order.insert(place - 1, order.pop(place))
        keeper.keep(pad.reseated(order))
        keeper.state.notice = tr(
            "{name} is in place {number}.", name=pad.words.names[place], number=place
        )
        keeper.state.effects.ask("focus", f"#up-{max(1, place - 1)}")


@action("remove-person", Trait.WEIGHTY)
def remove(keeper: Keeper, number: str) -> None:
    if (column := int(number)) in (pad := keeper.pad).gone and not pad.has_scored(column):
        keeper.keep(pad.reseated([n for n in range(len(pad.players)) if n != column]))
        keeper.state.notice = tr("{name} is off the sheet.", name=pad.words.names[column])


@action("leave", Trait.WEIGHTY)
def leave(keeper: Keeper, number: str) -> None:
    if int(number) in keeper.pad.staying:
        keeper.keep(keeper.pad.left(int(number)))
        _tell(keeper, int(number), _LEAVES)


@action("rejoin", Trait.WEIGHTY)
def rejoin(keeper: Keeper, number: str) -> None:
    if int(number) in keeper.pad.gone:
        keeper.keep(keeper.pad.back(int(number)))
        _tell(keeper, int(number), _IS_BACK)


@action("end-game")
def end(keeper: Keeper) -> None:
    pad = keeper.pad
    details = [tr("The totals so far decide the places. You can still carry on afterwards.")]
    if pad.is_midway:
        details.append(tr("Round {number} is unfinished, and will not count.", number=pad.round))
    stop = partial(keeper.keep, pad._replace(is_ended=True))
    keeper.state.ask(
        Question(tr("End the game here?"), details, tr("End the game"), stop, parts=(PAD,))
    )


@action("carry-on")
def carry_on(keeper: Keeper) -> None:
    keeper.keep(keeper.pad._replace(is_ended=False))
    keeper.state.effects.ask("focus", "always")


def _tell(keeper: Keeper, column: int, news: Plural) -> None:
    name, total = keeper.pad.words.names[column], keeper.pad.totals[column]
    keeper.state.notice = news(total, name=name)
