"""The `chickenfoot` command."""

import argparse
import sys
from pathlib import Path

from chickenfoot.site.server import DEFAULT_PORT, ServeError, serve

# The wheel's build hook puts it here.
BUILT_SITE = Path(__file__).parent / "site" / "built"
HIGHEST_PORT = 65535


def main(argv: list[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    if argv[:1] == ["arena"]:
        from chickenfoot.lab import arena

        return arena.main(argv[1:])
    parser = argparse.ArgumentParser(
        prog="chickenfoot",
        description="Play Chicken Foot dominoes in your browser.",
        epilog="To play bots against each other, see `chickenfoot arena --help`.",
    )
    add_play_options(parser)
    return play(BUILT_SITE, parser.parse_args(argv))


def add_play_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port",
        type=port,
        default=DEFAULT_PORT,
        metavar="N",
        help="the port to serve on, which keeps its own saved games (default: %(default)s)",
    )
    parser.add_argument("--no-browser", action="store_true", help="do not open the browser")


def play(site: Path, options: argparse.Namespace) -> int:
    try:
        if not (site / "index.html").exists():
            raise ServeError(
                "This copy has no built page. From a clone, run `python3 build.py play`."
            )
        serve(site, options.port, open_browser=not options.no_browser)
    except ServeError as error:
        print(error, file=sys.stderr)
        return 1
    return 0


def port(text: str) -> int:
    if not text.isdecimal() or int(text) > HIGHEST_PORT:
        raise argparse.ArgumentTypeError(f"a port is a number up to {HIGHEST_PORT}, not {text!r}")
    return int(text)
