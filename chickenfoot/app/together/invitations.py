"""The links of a shared table: an invitation, and the one that opens a new table."""

import re
from binascii import crc32
from typing import NamedTuple
from urllib.parse import unquote

from chickenfoot.app.kit.errors import RefusedError
from chickenfoot.app.model import links
from chickenfoot.app.together import relays
from chickenfoot.engine import new_code
from chickenfoot.language import Phrase, tr

NEW_TABLE = "together"
_LONGEST = 32 + relays.MOST_RELAYS * (relays.LONGEST_ADDRESS + 1)
_LONGEST_TEXT = 10_000  # An invitation, with the mail that it came in.
_BAD_INVITATION = Phrase("This invitation cannot be opened: {cause}.")
_BAD_LINK = Phrase("This link cannot be opened: {cause}.")


class Invitation(NamedTuple):
    secret: str  # 128 bits, in hex.
    relays: tuple[str, ...]


def write(invitation: Invitation) -> str:
    """The part after the `#`. Its check comes first, so that a link which is cut short fails it."""
    body = ",".join([invitation.secret, *(one.removeprefix("wss://") for one in invitation.relays)])
    return f"join={crc32(body.encode()):08x}{body}"


def read(text: str, *, is_page_local: bool) -> Invitation:
    """It may be escaped, wrapped over lines or among other words. The check says where it ends."""
    text = re.sub(r"[\s>\u00ad\u200b-\u200f]+", "", unquote(unquote(text[:_LONGEST_TEXT]))).lower()
    for found in re.finditer(r"join=([0-9a-f]{8})(?=[0-9a-f]{32},)", text):
        rest, check = text[found.end() : found.end() + _LONGEST], 0
        for end, letter in enumerate(rest, 1):
            if (check := crc32(letter.encode(errors="replace"), check)) == int(found[1], 16):
                secret, *addresses = rest[:end].split(",")
                return Invitation(secret, _relays(addresses, is_page_local, _BAD_INVITATION))
    if not (text and "join".startswith(text)) and "join" not in text:
        raise RefusedError(
            tr("That is not an invitation. Copy the whole link, with “join=” in it.")
        )
    raise RefusedError(
        tr(
            "This invitation cannot be opened: it was cut short or changed on its way. "
            "Ask for it again."
        )
    )


def preferences(text: str) -> dict[str, str]:
    """Those that have been put after an invitation, as after any link."""
    return dict(re.findall(r"&(pace|view)=(\w+)", text[:_LONGEST_TEXT].lower()))


def read_new(fragment: str, *, is_page_local: bool) -> tuple[links.Link, tuple[str, ...]]:
    """`together` and the usual keys of a link. Returns that, and any relays that it names."""
    parts = [part for part in links.parts_of(fragment) if part != NEW_TABLE]
    named = [part.removeprefix("relay=") for part in parts if part.startswith("relay=")]
    parts = [part for part in parts if not part.startswith("relay=")]
    given = {part.partition("=")[0].lower() for part in parts}
    usual = {"deal": new_code(), "seats": "pp"}
    parts += [f"{name}={value}" for name, value in usual.items() if name not in given]
    return links.read("&".join(parts)), _relays(named, is_page_local, _BAD_LINK) if named else ()


def _relays(addresses: list[str], is_page_local: bool, refusal: Phrase) -> tuple[str, ...]:
    try:
        return relays.checked(addresses, is_page_local=is_page_local)
    except ValueError as error:
        raise RefusedError(refusal(cause=error)) from None
