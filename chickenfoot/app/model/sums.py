"""Points as people type them: a number, or a sum such as 12+7+50."""

import re
from typing import Annotated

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
        raise ValueError(f"A sum can have up to {LONGEST} characters.")
    if stray := re.search(r"[^\d\s+]", text):
        raise ValueError(f"“{stray[0]}” cannot be counted. Use only digits and +.")
    if gap := re.search(r"(\d+)\s+(\d+)", text):
        one, other = gap[1][-4:], gap[2][:4]
        raise ValueError(f"Is that {one}{other}, or {one}+{other}? Close the gap, or put + in it.")
    if not text:
        raise ValueError("Enter the points, or 0 for none.")
    parts = text.split("+")
    if not all(map(str.strip, parts)):
        raise ValueError("A + needs a number on each side.")
    if total(tidy := "+".join(str(int(part.strip())) for part in parts)) > MOST:
        raise ValueError(f"That is over {MOST:,} points.")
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
        raise ValueError(f"{cell!r:.40} is not a number of points") from None


Cell = Annotated[str, _checked]
