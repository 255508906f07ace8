"""Reads and writes JSON data by the types that the model declares.

A named tuple or a dataclass is an object with all of its fields. `Annotated` adds a field's limits.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from types import UnionType
from typing import Annotated, Any, NamedTuple, Union, get_args, get_origin

from chickenfoot.engine import require
from chickenfoot.language import Phrase, tr, tr_n

LARGEST_COUNT = 10**12
_SCALARS = (int, float, str, bool)
_SHOULD_BE = {
    # For translators: faults in a saved file. {field} is an English word of its format, or a
    # singular noun phrase that has one, such as "each of seats".
    int: Phrase("{field} should be a whole number"),
    float: Phrase("{field} should be a number"),
    str: Phrase("{field} should be text"),
    bool: Phrase("{field} should be true or false"),
    list: Phrase("{field} should be a list"),
    dict: Phrase("{field} should be an object"),
}

AS_ROW = "row"  # Marks a record that is a list of its values, since there can be thousands.

Data = dict[str, Any]
Check = Callable[[Any, str], Any]  # From a value and its field's name to the value that is kept.


class Form(NamedTuple):
    """Marks a value that is stored as another kind."""

    kind: Any
    write: Callable[[Any], Any]
    read: Callable[[Any], Any]


class MendableError(ValueError):
    """Storage must open whatever it can, so it takes `mended`. An import is refused."""

    def __init__(self, why: str, mended: object) -> None:
        super().__init__(why)
        self.mended = mended


def read(kind: Any, data: object, name: str = "data", *, is_strict: bool = False) -> Any:
    """Raises ValueError, with a clause that names the field, on anything amiss."""
    return _codec(kind, is_strict)[0](data, name)


def write(kind: Any, value: object) -> Any:
    return _codec(kind, False)[1](value)


def among(allowed: Sequence[object]) -> Check:
    def check(value: object, name: str) -> object:
        require(name, value, allowed)
        return value

    return check


def matching(pattern: str) -> Check:
    def check(text: str, name: str) -> str:
        if not re.fullmatch(pattern, text):
            raise ValueError(tr("{field} is not written as it should be", field=name))
        return text

    return check


def first(count: int) -> Check:
    return lambda values, _: values[:count]


def last(count: int) -> Check:
    return lambda values, _: values[-count:]


_Codec = tuple[Check, Callable[[Any], Any]]


@cache
def _codec(kind: Any, is_strict: bool) -> _Codec:
    origin, inner = get_origin(kind), get_args(kind)
    if origin is Annotated:
        if inner[1] == AS_ROW:
            return _record_as_row(inner[0], is_strict)
        return _marked(inner[0], inner[1:], is_strict)
    if kind is Any or kind in _SCALARS:
        return (lambda data, name: data if kind is Any else _plain(data, kind, name)), _same
    if origin is None:
        return _record(kind, is_strict)
    (take, put), *rest = parts = [_codec(one, is_strict) for one in inner if one not in _NO_KIND]
    if origin in (Union, UnionType):
        return (
            lambda data, name: None if data is None else take(data, name),
            lambda value: None if value is None else put(value),
        )
    if origin in (dict, Mapping):
        return _mapping(take, *rest[0])
    return _fixed(parts) if rest else _sequence(origin, take, put)


_NO_KIND = (..., type(None))


def _same(value: object) -> object:
    return value


def _plain(data: Any, kind: type, name: str) -> Any:
    if type(data) is not kind and (kind, type(data)) != (float, int):
        raise ValueError(_SHOULD_BE[kind](field=name))
    if isinstance(data, int | float) and not 0 <= data <= LARGEST_COUNT:
        raise ValueError(tr("{field} is out of range", field=name))
    if isinstance(data, str) and data != data.encode(errors="replace").decode():
        raise ValueError(tr("{field} is not valid Unicode", field=name))
    return data


def _mapping(take_key: Check, take_value: Check, put: Callable[[Any], Any]) -> _Codec:
    def take(data: Any, name: str) -> object:
        a_key = tr("a key of {field}", field=name)
        return {
            take_key(key, a_key): take_value(one, tr("{key} of {field}", key=key[:40], field=name))
            for key, one in _plain(data, dict, name).items()
        }

    return take, lambda value: {key: put(one) for key, one in value.items()}


def _sequence(kind: Any, take_one: Check, put: Callable[[Any], Any]) -> _Codec:
    def take(data: Any, name: str) -> object:
        each = tr("each of {field}", field=name)
        return kind([take_one(one, each) for one in _plain(data, list, name)])

    return take, list if put is _same else lambda value: [*map(put, value)]


def _record(kind: Any, is_strict: bool) -> _Codec:
    fields = {name: _codec(one, is_strict) for name, one in kind.__annotations__.items()}

    def take(data: Any, name: str) -> object:
        if missing := fields.keys() - _plain(data, dict, name):
            raise ValueError(tr("{field} is missing", field=min(missing)))
        return kind(*(codec[0](data[field], field) for field, codec in fields.items()))

    return take, lambda value: {name: one[1](getattr(value, name)) for name, one in fields.items()}


def _record_as_row(kind: Any, is_strict: bool) -> _Codec:
    """An empty list at the end is left out."""
    take, put = _record(kind, is_strict)

    def take_row(data: Any, name: str) -> object:
        row: list[object] = [*_plain(data, list, name), []]
        return take(dict(zip(kind.__annotations__, row, strict=False)), name)

    return take_row, lambda value: row[:-1] if (row := [*put(value).values()])[-1] == [] else row


def _fixed(parts: list[_Codec]) -> _Codec:
    def take(data: Any, name: str) -> object:
        if len(_plain(data, list, name)) != len(parts):
            raise ValueError(
                tr_n(
                    "{field} should have {count} part",
                    "{field} should have {count} parts",
                    len(parts),
                    field=name,
                )
            )
        return tuple(codec[0](one, name) for codec, one in zip(parts, data, strict=True))

    return take, lambda value: [codec[1](one) for codec, one in zip(parts, value, strict=True)]


def _marked(kind: Any, marks: tuple[Any, ...], is_strict: bool) -> _Codec:
    form = next((mark for mark in marks if isinstance(mark, Form)), None)
    take_stored, put = _codec(form.kind if form else kind, is_strict)

    def take(data: Any, name: str) -> object:
        value = take_stored(data, name)
        for mark in marks:
            try:
                value = mark.read(value) if isinstance(mark, Form) else mark(value, name)
            except MendableError as error:
                if is_strict:
                    raise
                value = error.mended
        return value

    return take, (lambda value: put(form.write(value))) if form else put
