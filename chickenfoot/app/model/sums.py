"""Points as people type them: a number, or a sum such as 12+7+50."""

import re
from typing import Annotated

from chickenfoot.language import tr, tr_n
from chickenfoot.phrases import figure

LONGEST = 200
MOST = 9999
# A cell of a score sheet is one of these, or a sum.
BLANK, AWAY = "", "-"


def plain(text: str) -> str:
    return text.strip().replace("\uff0b", "+")  # The plus of an East Asian keyboard.


def tidied(text: str) -> str:
    """Without spaces or leading zeros. Raises ValueError, with a sentence, for anything else."""
    text = plain(text)
    if len(text) > LONGEST:
        raise ValueError(
            tr_n(
                "A sum can have up to {count} character.",
                "A sum can have up to {count} characters.",
                LONGEST,
            )
        )
    if stray := re.search(r"[^\d\s+]", text):
        raise ValueError(tr("“{sign}” cannot be counted. Use only digits and +.", sign=stray[0]))
    if gap := re.search(r"(\d+)\s+(\d+)", text):
        one, other = gap[1][-4:], gap[2][:4]
        raise ValueError(
            tr(
                "Is that {one}{other}, or {one}+{other}? Close the gap, or put + in it.",
                one=one,
                other=other,
            )
        )
    if not text:
        raise ValueError(tr("Enter the points, or 0 for none."))
    parts = text.split("+")
    if not all(map(str.strip, parts)):
        raise ValueError(tr("A + needs a number on each side."))
    if total(tidy := "+".join(str(int(part.strip())) for part in parts)) > MOST:
        raise ValueError(
            tr_n(
                "That is over {count} point.",
                "That is over {count} points.",
                MOST,
                count=figure(MOST),
            )
        )
    return tidy


def total(tidy: str) -> int:
    return sum(terms(tidy))


def terms(cell: str) -> list[int]:
    return [] if cell in (BLANK, AWAY) else [*map(int, cell.split("+"))]


def points(cell: str) -> int | None:
    return None if cell in (BLANK, AWAY) else total(cell)


def _checked(cell: str, _: str) -> str:
    try:
        return cell if cell in (BLANK, AWAY) else tidied(cell)
    except ValueError:
        raise ValueError(tr("{text} is not a number of points", text=f"{cell!r:.40}")) from None


Cell = Annotated[str, _checked]
