"""A challenge's card as one word of a link, such as `12.0.33-416e6e-9f3a01c2`.

That is the scores, with `h` after them if it was helped, any name as UTF-8 in hex, and a check. A
`z` in place of a dot is where the total went back to 0.

Nothing that passes a link on alters such a word. The check shows up damage, and is no signature:
anyone can write a card.
"""

import re
from binascii import crc32

from chickenfoot.app.kit.names import LONGEST_NAME, clean_name
from chickenfoot.app.model.challenge import Card
from chickenfoot.app.model.table import Table
from chickenfoot.language import tr, tr_n

_TOKEN = re.compile(r"(((?:[0-9]{1,9}[.z])*[0-9]{1,9})(h?)(?:-((?:[0-9a-f]{2})+))?)-([0-9a-f]{8})")


def write(card: Card, code: str, table: Table) -> str:
    joints = ("z" if count in card.wipes else "." for count in range(len(card.scores)))
    scores = "".join(f"{joint}{score}" for joint, score in zip(joints, card.scores, strict=True))
    body = f"{scores[1:]}{'h' * card.helped}"
    if card.name:  # Two dashes together might be turned into one long one.
        body = f"{body}-{card.name.encode().hex()}"
    return f"{body}-{check(body, code, table)}"


def read(token: str, code: str, table: Table) -> Card:
    found = _TOKEN.fullmatch(token)
    if not found or found[5] != check(found[1], code, table):
        raise ValueError(tr("the challenge was changed or cut short on its way. Ask for it again"))
    if table.is_company:
        raise ValueError(tr("a challenge is for a table with one person"))
    name = clean_name(bytes.fromhex(found[4] or "").decode(errors="replace"))
    if len(name) > LONGEST_NAME:
        raise ValueError(
            tr_n(
                "the name in the challenge is longer than {count} character",
                "the name in the challenge is longer than {count} characters",
                LONGEST_NAME,
            )
        )
    scores, joints = re.split("[.z]", found[2]), re.findall("[.z]", found[2])
    wipes = tuple(count for count, joint in enumerate(joints, 1) if joint == "z")
    card = Card(name, tuple(map(int, scores)), bool(found[3]), wipes)
    card.check(table.rules)
    return card


def check(body: str, code: str, table: Table) -> str:
    return f"{crc32(f'{body} {table.key} {code}'.encode()):08x}"
