"""Reading JSON that may be damaged, foreign or from the future."""

import json
import re
from itertools import accumulate
from typing import Any

from chickenfoot.app.kit import codec
from chickenfoot.app.kit.codec import Data
from chickenfoot.language import tr, tr_n

VERSION = 6  # Of every part, and of a backup.
DEEPEST = 12  # For a part. A backup has its parts further in.

# The closing quote is optional so that an unfinished string is matched once, not once per quote.
_NOT_BRACKETS = re.compile(r'(?:"[^"\\]*+(?:\\.[^"\\]*+)*+"?|[^"\[\]{}]++)++', re.DOTALL)
_DEPTH = {"[": 1, "{": 1, "]": -1, "}": -1}


class NewerVersionError(ValueError):
    """The data is from a later release, and must be left as it is."""


class _ShapeError(ValueError):
    """The text is no object, or too deep a one."""


def dump(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


class _ObjectDecoder(json.JSONDecoder):
    """Measures the nesting first, since too much would overflow the browser's stack."""

    def __init__(self, deepest: int) -> None:
        super().__init__()
        self._deepest = deepest

    def raw_decode(self, s: str, idx: int = 0) -> tuple[Any, int]:
        if not s.startswith("{", idx):
            # For translators: "it" is a file or any stored thing, so these must suit every gender.
            raise _ShapeError(tr("it is not a JSON object") if s.strip() else tr("it is empty"))
        if self._deepest + 1 in accumulate(map(_DEPTH.__getitem__, _NOT_BRACKETS.sub("", s))):
            raise _ShapeError(
                tr_n(
                    "it is nested more than {count} level deep",
                    "it is nested more than {count} levels deep",
                    self._deepest,
                )
            )
        return super().raw_decode(s, idx)


def parse(content: str | bytes, deepest: int = DEEPEST) -> Data:
    """Raises ValueError, with a clause that says why, unless `content` is a JSON object."""
    try:
        data: Data = json.loads(content, cls=_ObjectDecoder, deepest=deepest)
    except _ShapeError:
        raise
    except UnicodeDecodeError:
        raise ValueError(tr("it is not text in UTF-8 or UTF-16")) from None
    except json.JSONDecodeError as error:
        raise ValueError(
            tr("its JSON is broken or cut short at line {line}", line=error.lineno)
        ) from None
    except ValueError:
        raise ValueError(tr("it has a number that is too long")) from None
    return data


def version_of(stored: Data) -> int:
    version: int = codec.read(int, stored.get("version"), "version")
    if version > VERSION:
        raise NewerVersionError(
            tr("it is from a newer version of the game (format {version})", version=version)
        )
    if not version:
        raise ValueError(tr("there is no format version 0"))
    return version
