"""A Nostr relay for this computer alone. It keeps its events in memory."""

import argparse
import asyncio
import contextlib
import sys

from nostr_sdk import LocalRelayBuilder, NostrSdkError, RateLimit  # type: ignore[import-untyped]

from chickenfoot.site.server import HOST

DEFAULT_PORT = 7777
# The library's own 60 would hold up a game at the instant pace.
DEFAULT_PER_MINUTE = 1_000_000
SUBSCRIPTIONS = 20


async def serve(port: int, per_minute: int) -> None:
    limit = RateLimit(max_reqs=SUBSCRIPTIONS, notes_per_minute=per_minute)
    builder = LocalRelayBuilder().addr(HOST).rate_limit(limit)
    relay = (builder.port(port) if port else builder).build()
    await relay.run()
    print(await relay.url(), flush=True)
    await asyncio.Event().wait()


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.relay", description=__doc__)
    parser.add_argument("--port", type=int, default=DEFAULT_PORT, help="0 is any free port")
    parser.add_argument(
        "--per-minute",
        type=int,
        default=DEFAULT_PER_MINUTE,
        help="how many events one connection may send in a minute",
    )
    options = parser.parse_args()
    try:
        with contextlib.suppress(KeyboardInterrupt):
            asyncio.run(serve(options.port, options.per_minute))
    except (NostrSdkError, ValueError) as error:
        sys.exit(f"The relay cannot start on port {options.port}: {error}")


if __name__ == "__main__":
    main()
