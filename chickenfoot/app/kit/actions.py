"""What controls do. A function says which `data-action` it answers, and with what traits."""

from collections.abc import Callable
from enum import Enum, auto
from functools import cache
from types import ModuleType
from typing import Any, NamedTuple, TypeVar

F = TypeVar("F", bound=Callable[..., None])


class Trait(Enum):
    WEIGHTY = auto()  # It means something else in each position, on a button that looks the same.
    POSITIONAL = auto()  # Weighty, and meant for the position that the player saw alone.
    FORCED = auto()  # It leaves no choice and cannot be a slip, so one run may make several.
    REPEATS = auto()  # A run may press it again and again.
    DEALS = auto()  # The tail of a slow double tap must not reach it.
    SHOWS_A_HAND = auto()  # It waits for the whole device to be still.
    ENDS_A_RESULT = auto()  # It waits for the result to have risen.
    CLOSES_MENU = auto()
    ANSWERS = auto()  # It works while a question is open, when all else waits.


class Action(NamedTuple):
    run: Callable[[str], None]  # Takes the control's value.
    traits: tuple[Trait, ...] = ()


def action(names: str, *traits: Trait) -> Callable[[F], F]:
    """The function takes whatever it acts on and, if it has a use for it, the control's value.

    A method that overrides an action must be declared again.
    """

    def declare(function: F) -> F:
        vars(function)["declared"] = names.split(), traits
        return function

    return declare


def find(name: str, actor: object, *modules: ModuleType) -> Action | None:
    """Among the methods of `actor`, and then the functions of `modules`."""
    if function := _declared(*modules, *reversed(type(actor).__mro__)).get(name):
        count = function.__code__.co_argcount
        return Action(lambda value: function(*(actor, value)[:count]), function.declared[1])
    return None


@cache
def _declared(*holders: object) -> dict[str, Any]:
    members = (member for holder in holders for member in vars(holder).values())
    return {name: one for one in members for name in getattr(one, "declared", [()])[0]}
