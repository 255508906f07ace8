"""House rules, declared once. Links, forms, arena flags, saves and stats keys all read these."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import field
from typing import Any, NamedTuple

from chickenfoot.language import Phrase, tr
from chickenfoot.phrases import listed

Value = int | str | None
# One phrase for any {number}, or the words for each value. None shows the value as it is.
Wording = Phrase | Mapping[Any, Callable[[], str]] | None

SWITCH = {"on": True, "true": True, "off": False, "false": False}
_NONE = "-"


def require(name: str | Phrase, value: object, allowed: Sequence[object]) -> None:
    """Refuse a value that is not among `allowed`. True is not 1 here, and 6.0 is not 6.

    `name` is an identifier, or a noun phrase from the catalog.
    """
    if type(value) is not type(allowed[0]) or value not in allowed:
        raise ValueError(
            # For translators: a cause, which follows a colon, as do all the messages of errors that
            # have no capital. {field} is a word of a link or a file, or a singular noun phrase.
            tr(
                "{field} must be {allowed}, not {value}",
                field=name,
                allowed=one_of(allowed),
                value=f"{value!r:.40}",
            )
        )


def one_of(allowed: Sequence[object]) -> str:
    if isinstance(allowed, range):
        return tr("a whole number from {least} to {most}", least=allowed[0], most=allowed[-1])
    return listed([*map(str, allowed)], "or")


def number_or_word(text: str) -> int | str:
    return int(text) if text.isascii() and text.isdigit() else text


class Option(NamedTuple):
    """A default of None leaves the value to the rest of the rules and the size of the table."""

    name: str
    default: Value
    values: Sequence[int] | Sequence[str]
    label: Phrase
    wording: Wording
    unset: str = ""  # The word for None, if a link or a flag can give it.
    # It came after tables' keys and links' checks were fixed, so it is written only when it is set.
    is_added: bool = False

    @property
    def is_switch(self) -> bool:
        return isinstance(self.default, bool)

    def shown(self, value: Value) -> str:
        if isinstance(self.wording, Phrase):
            return self.wording(number=value)
        return self.wording[value]() if self.wording else str(value)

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
            raise ValueError(
                # For translators: "on" and "off" are words of a link, and stay as they are.
                tr("{field} must be on or off, not {value}", field=self.name, value=f"{text!r:.40}")
            )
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
    label: Phrase,
    wording: Wording = None,
    unset: str = "",
    *,
    is_added: bool = False,
) -> Any:
    """Declares a field of a game's rules."""
    declared = default, values, label, wording, unset, is_added
    return field(default=default, metadata={"option": declared})
