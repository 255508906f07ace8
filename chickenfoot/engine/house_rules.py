"""A set of options with their values: checked, changed as in a form, and written down."""

from collections.abc import Mapping, Sequence
from dataclasses import Field, fields
from functools import cache
from typing import Any, ClassVar, Self

from chickenfoot.engine.options import Option, Value, require
from chickenfoot.language import Phrase, tr


class HouseRules:
    """A subclass is a frozen dataclass, and each of its fields is an `option`."""

    __dataclass_fields__: ClassVar[dict[str, Field[Any]]]
    # The title of each, and how it differs from the standard game, which comes first.
    preset_changes: ClassVar[Mapping[str, tuple[Phrase, Mapping[str, Value]]]]

    def __post_init__(self) -> None:
        for name, option in self.options().items():
            if (value := getattr(self, name)) is not None or option.default is not None:
                require(name, value, self.allowed(name))
        for name, cause in self.ruled_out(vars(self)).items():
            if getattr(self, name) != self.options()[name].default:
                first, second = (f"{one}={getattr(self, one)}" for one in (cause, name))
                raise ValueError(tr("{first} cannot go with {second}", first=first, second=second))

    def __repr__(self) -> str:
        keywords = ", ".join(f"{name}={value!r}" for name, value in self.stated().items())
        return f"{type(self).__name__}({keywords})"

    @classmethod
    @cache
    def options(cls) -> dict[str, Option]:
        return {field.name: Option(field.name, *field.metadata["option"]) for field in fields(cls)}

    @classmethod
    @cache
    def presets(cls) -> dict[str, Self]:
        return {name: cls.made(changes) for name, (_, changes) in cls.preset_changes.items()}

    @classmethod
    @cache
    def always_stated(cls) -> list[str]:
        return [name for name, option in cls.options().items() if not option.is_added]

    @classmethod
    def made(cls, values: Mapping[str, Value]) -> Self:
        """From a form or from storage, which can also have rules that are only for real tiles."""
        return cls(**values)

    @staticmethod
    def ruled_out(values: Mapping[str, Value]) -> dict[str, str]:
        """Each option that must keep its default, and the option whose value has that effect."""
        return {}

    def stated(self) -> dict[str, Value]:
        """The keywords that make these rules, as they are stored."""
        options = self.options()
        return {
            name: value
            for name, value in vars(self).items()
            if not options[name].is_added or value != options[name].default
        }

    def applicable(self) -> list[str]:
        """The options that a form offers, and that a summary lists."""
        ruled_out = self.ruled_out(vars(self))
        return [name for name in self.options() if name not in ruled_out]

    def allowed(self, name: str) -> Sequence[int] | Sequence[str]:
        """The values that an option can take, given those declared before it."""
        return self.options()[name].values

    def menu(self, name: str, *, has_real_tiles: bool = False) -> dict[Value, str]:
        """What a form offers for an option."""
        option = self.options()[name]
        usual: dict[Value, str] = {None: tr("As usual")} if option.default is None else {}
        return usual | {value: option.shown(value) for value in self.allowed(name)}

    def changed(self, name: str, value: Value) -> Self:
        """With one option set, as from a form. What that rules out goes back to its default."""
        values = vars(self) | {name: value}
        dropped = {
            one: self.options()[one].default for one in self.ruled_out(values) if one != name
        }
        return self.made(values | dropped)
