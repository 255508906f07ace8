"""The relays that a build offers for a table on several devices."""

import json
from collections.abc import Iterable, Mapping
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
    typed = {f"{path}, line {n}": line.partition("#")[0] for n, line in enumerate(lines, 1)}
    return _checked(str(path), {place: text for place, text in typed.items() if text.strip()})


def given(addresses: Iterable[str]) -> tuple[str, ...]:
    return _checked("--relay", {f"--relay {address}": address for address in addresses})


def _checked(source: str, typed: Mapping[str, str]) -> tuple[str, ...]:
    for place, text in typed.items():
        # Or a heading, such as "Relays", would be taken for a host.
        if "://" not in text:
            raise BuildError(f"{place}: write the address in full, like wss://relay.example.org.")
        _or_stop(place, [text])
    return _or_stop(source, typed.values())


def _or_stop(place: str, addresses: Iterable[str]) -> tuple[str, ...]:
    try:
        return checked(addresses, is_page_local=True)
    except ValueError as error:
        raise BuildError(f"{place}: {error}.") from error
