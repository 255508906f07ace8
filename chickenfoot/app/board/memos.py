"""A layout's slow work rides in the view that is stored, so that the next start can skip it.

The page hands back only a view of its own release, and a memo that is damaged is ignored.
"""

from zlib import crc32

from chickenfoot.games import recall_layout


def sealed(game: str, memo: str) -> str:
    return f"{_seal(body := f'{game} {memo}')} {body}"


def recall(text: str) -> None:
    seal, _, body = text.partition(" ")
    if body and seal == _seal(body):
        recall_layout(*body.split(" ", 1))


def _seal(body: str) -> str:
    return str(crc32(body.encode(errors="replace")))
