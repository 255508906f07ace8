"""The relays that a build offers for a table on several devices."""

import json
from collections.abc import Sequence
from pathlib import Path

from chickenfoot.app.together.relays import checked
from chickenfoot.site.toolchain import WEB, BuildError

DEFAULT_LIST = WEB / "relays.txt"


def default_relays() -> tuple[str, ...]:
    return listed_in(DEFAULT_LIST)


def listed_in(path: Path) -> tuple[str, ...]:
    """One address a line. A # begins a comment."""
    try:
        content = path.read_bytes()
    except OSError as error:
        raise BuildError(f"The list of relays {path} cannot be read: {error.strerror}.") from error
    lines = content.decode(json.detect_encoding(content), errors="replace").splitlines()
    typed = [line.partition("#")[0].strip() for line in lines]
    for number, text in enumerate(typed, 1):
        if text.count("://") > 1:
            raise BuildError(f"{path}, line {number}: put one address on each line.")
        if text:
            given([text], f"{path}, line {number}")
    return given([*filter(None, typed)], str(path))


def given(addresses: Sequence[str], source: str = "--relay") -> tuple[str, ...]:
    for address in addresses:
        if "://" not in address:  # Or a heading, such as "Relays", would be taken for a host.
            raise BuildError(f"{source}: {address!r:.60} is not an address in full, with wss://.")
    try:
        return checked(addresses, is_page_local=True)
    except ValueError as error:
        raise BuildError(f"{source}: {error}.") from error
