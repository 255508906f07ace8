"""House rules, declared once. Links, forms, arena flags, saves and stats keys all read these."""

from collections.abc import Mapping, Sequence
from dataclasses import field
from typing import Any, NamedTuple

Value = int | str | None

SWITCH = {"on": True, "true": True, "off": False, "false": False}
_NONE = "-"


def require(name: str, value: object, allowed: Sequence[object]) -> None:
    """Refuse a value that is not among `allowed`. True is not 1 here, and 6.0 is not 6."""
    if type(value) is not type(allowed[0]) or value not in allowed:
        raise ValueError(f"{name} must be {one_of(allowed)}, not {value!r:.40}")


def one_of(allowed: Sequence[object]) -> str:
    if isinstance(allowed, range):
        return f"a whole number from {allowed[0]} to {allowed[-1]}"
    return f"{', '.join(map(str, allowed[:-1]))} or {allowed[-1]}"


def number_or_word(text: str) -> int | str:
    return int(text) if text.isascii() and text.isdigit() else text


class Option(NamedTuple):
    """A default of None leaves the value to the rest of the rules and the size of the table."""

    name: str
    default: Value
    values: Sequence[int] | Sequence[str]
    label: str
    wording: str | Mapping[Any, str]  # A pattern for any value, or the words for each.
    unset: str = ""  # The word for None, if a link or a flag can give it.
    # It came after tables' keys and links' checks were fixed, so it is written only when it is set.
    is_added: bool = False

    @property
    def is_switch(self) -> bool:
        return isinstance(self.default, bool)

    def shown(self, value: Value) -> str:
        return self.wording.format(value) if isinstance(self.wording, str) else self.wording[value]

    def write(self, value: Value) -> str:
        """As in a link or a flag."""
        return ("on" if value else "off") if self.is_switch else str(value)

    def read(self, text: str) -> Value:
        """The reverse of `write`. The rules then check the value."""
        if self.unset and text.lower() == self.unset:
            return None
        if not self.is_switch:
            return number_or_word(text)
        if text.lower() not in SWITCH:
            raise ValueError(f"{self.name} must be on or off, not {text!r:.40}")
        return SWITCH[text.lower()]

    def abbreviate(self, value: Value) -> str:
        """As in a stats key."""
        if value is None:
            return _NONE
        return value[0] if isinstance(value, str) else f"{value:d}"

    def expand(self, text: str) -> Value:
        """The reverse of `abbreviate`. The rules then check the value."""
        if isinstance(self.values, range):
            return None if text == _NONE else int(text)
        return next((value for value in self.values if self.abbreviate(value) == text), text)


def option(
    default: Value,
    values: Sequence[int] | Sequence[str],
    label: str,
    wording: str | Mapping[Any, str] = "{}",
    unset: str = "",
    *,
    is_added: bool = False,
) -> Any:
    """Declares a field of a game's rules."""
    declared = default, values, label, wording, unset, is_added
    return field(default=default, metadata={"option": declared})
