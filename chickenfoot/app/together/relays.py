"""The addresses that a table's messages may go through."""

import re
from collections.abc import Iterable

from chickenfoot.language import tr, tr_n

MOST_RELAYS, LONGEST_ADDRESS = 8, 100
_LOOPBACK = r"(?:127\.0\.0\.1|localhost)"
_REST = r"(?::(?P<port>[0-9]{1,5}))?(?:/[a-z0-9._~-]+)*"


def is_local(page: str | None) -> bool:
    """Whether the page is on this computer. The single file has no address."""
    return page is None or bool(re.match(rf"https?://{_LOOPBACK}[:/]", page))


def checked(addresses: Iterable[str], *, is_page_local: bool) -> tuple[str, ...]:
    """Each once, in full. Raises ValueError, with a clause that names the cause."""
    relays = tuple(dict.fromkeys(_checked(one, is_page_local) for one in addresses))
    if not 1 <= len(relays) <= MOST_RELAYS:
        raise ValueError(
            # For translators: "it" is a link, an invitation or a list.
            tr_n(
                "it names {count} relay, and a table takes 1 to {most}",
                "it names {count} relays, and a table takes 1 to {most}",
                len(relays),
                most=MOST_RELAYS,
            )
        )
    return relays


def _checked(typed: str, is_page_local: bool) -> str:
    scheme, _, rest = typed.strip().rstrip("/").rpartition("://")
    host, slash, path = rest.partition("/")
    address = f"{scheme.lower() or 'wss'}://{host.lower()}{slash}{path}"
    found = re.fullmatch(rf"(?:wss://[a-z0-9][a-z0-9.-]*|ws://{_LOOPBACK}){_REST}", address)
    if not found or len(address) > LONGEST_ADDRESS or int(found["port"] or 0) >= 2**16:
        raise ValueError(
            tr("{text} is not an address like wss://relay.example.org", text=f"{typed!r:.60}")
        )
    if address.startswith("ws://") and not is_page_local:
        raise ValueError(
            tr("{address} works only in a copy of the game on that same computer", address=address)
        )
    return address
