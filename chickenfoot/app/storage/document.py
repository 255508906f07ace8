"""Reading JSON that may be damaged, foreign or from the future."""

import json
import re
from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import Any, TypeVar

DEEPEST = 12
LARGEST_COUNT = 10**12
# The closing quote is optional so that an unfinished string is matched once, not once per quote.
_NOT_BRACKETS = re.compile(r'(?:"[^"\\]*+(?:\\.[^"\\]*+)*+"?|[^"\[\]{}]++)++', re.DOTALL)
_DEPTH = {"[": 1, "{": 1, "]": -1, "}": -1}

T = TypeVar("T")
Data = dict[str, Any]
Upgrade = Callable[[Any], Any]  # From one version's data to the next's.


class NewerVersionError(ValueError):
    """The data is from a later release, and must be left as it is."""


class _ShapeError(ValueError):
    """The text is no object, or too deep a one."""


def dump(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


class _ObjectDecoder(json.JSONDecoder):
    """Measures the nesting first, since too much would overflow the browser's stack."""

    def raw_decode(self, s: str, idx: int = 0) -> tuple[Any, int]:
        if not s.startswith("{", idx):
            raise _ShapeError("it is not a JSON object" if s.strip() else "it is empty")
        if DEEPEST + 1 in accumulate(map(_DEPTH.__getitem__, _NOT_BRACKETS.sub("", s))):
            raise _ShapeError(f"it is nested more than {DEEPEST} levels deep")
        return super().raw_decode(s, idx)


def parse(content: str | bytes) -> Data:
    """Raises ValueError, with a clause that says why, unless `content` is a JSON object."""
    try:
        data: Data = json.loads(content, cls=_ObjectDecoder)
    except _ShapeError:
        raise
    except UnicodeDecodeError:
        raise ValueError("it is not text in UTF-8 or UTF-16") from None
    except json.JSONDecodeError as error:
        raise ValueError(f"its JSON is broken or cut short at line {error.lineno}") from None
    except ValueError:
        raise ValueError("it has a number that is too long") from None
    return data


def upgrades_for(stored: Data, chain: Sequence[Upgrade]) -> Sequence[Upgrade]:
    """Those of `chain`, which starts at version 1, that the version in `stored` still needs."""
    version = field(stored, "version", int)
    if version > len(chain) + 1:
        raise NewerVersionError(f"it is from a newer version of the game (format {version})")
    if not version:
        raise ValueError(f"there is no format version {version}")
    return chain[version - 1 :]


def upgraded(data: Any, upgrades: Sequence[Upgrade]) -> Any:
    for upgrade in upgrades:
        data = upgrade(data)
    return data


def typed(value: object, kind: type[T], name: str) -> T:
    if type(value) is not kind:
        kinds = {int: "a whole number", str: "text", bool: "true or false", list: "a list"}
        raise ValueError(f"{name} should be {kinds.get(kind, 'an object')}")
    if isinstance(value, int) and not 0 <= value <= LARGEST_COUNT:
        raise ValueError(f"{name} is out of range")
    if isinstance(value, str) and value != value.encode(errors="replace").decode():
        raise ValueError(f"{name} is not valid Unicode")
    return value


def field(data: Data, name: str, kind: type[T]) -> T:
    if name not in data:
        raise ValueError(f"{name} is missing")
    return typed(data[name], kind, name)


def items(data: Data, name: str, kind: type[T]) -> list[T]:
    return [typed(item, kind, f"each of {name}") for item in field(data, name, list)]


def day(value: object, name: str) -> str:
    from datetime import date  # Most starts never need it.

    text = typed(value, str, name)
    try:
        return date.fromisoformat(text).isoformat()
    except ValueError:
        raise ValueError(f"{name} should be a date such as 2026-12-25") from None
