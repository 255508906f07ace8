"""The commands of build.py. Each does its own set-up."""

import argparse
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from chickenfoot import cli
from chickenfoot.site import relays
from chickenfoot.site.toolchain import (
    ROOT,
    TRIALS,
    BuildError,
    check_node,
    install_node_packages,
    node_tool,
    output_folder,
)
from tools import browsers, local_relay
from tools.environment import PYTHON, install_python_packages

Command = list[str | Path]

PYTEST: Command = [PYTHON, "-m", "pytest"]
IN_PARALLEL = ("--numprocesses=2", "--dist=worksteal")
ACTIONLINT = ("actionlint", "1.7.12")
TYPESCRIPT_PROJECTS = ("web/tsconfig.json", "web/tsconfig.workers.json", "tsconfig.json")


def main() -> int:
    parser = _parser()
    arguments = sys.argv[1:]
    # With no command, the options are those of `build`.
    is_plain = not arguments or arguments[0].startswith("--relay")
    options, rest = parser.parse_known_args(["build", *arguments] if is_plain else arguments)
    if rest and options.command not in ("test", "test-browsers", "test-orca", "bench", "screens"):
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    try:
        if options.command == "relay":
            return relay(options.port)
        check_node()
        match options.command:
            case "play":
                return play(options)
            case "test":
                return test(rest)
            case "test-browsers":
                return test_browsers(rest)
            case "test-orca":
                return test_orca(rest)
            case "translate":
                install_python_packages("build")
                command: Command = [PYTHON, "-m", "chickenfoot.site.catalogs", *options.codes]
                return subprocess.call(command, cwd=ROOT)
            case "lint-workflows":
                return _check({"actionlint": [browsers.install_from_conda_forge(*ACTIONLINT)]})
            case "bench" | "screens":
                _prepare_tests()
                if "peer" in rest:
                    install_python_packages("peer")
                module = f"tests.{options.command}"
                return subprocess.call([PYTHON, "-m", module, *rest], cwd=ROOT)
            case _:
                folder = build(output_folder(), _relays(options))
                print(f"Built {folder / 'site'} and {folder / 'chickenfoot.html'}")
                return 0
    except BuildError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python3 build.py")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    add = commands.add_parser
    building = add("build", help="build dist/site/ and dist/chickenfoot.html (the default)")
    _add_relay_options(building)
    playing = add("play", help="build, serve and open the game")
    cli.add_play_options(playing)
    _add_relay_options(playing).add_argument(
        "--local-relay",
        action="store_true",
        help="start a relay on this computer and use only that, leaving dist/ as it is",
    )
    relaying = add("relay", help="start a relay on this computer, to try a shared table")
    relaying.add_argument(
        "--port",
        type=cli.port,
        default=local_relay.DEFAULT_PORT,
        metavar="N",
        help="the port to listen on (default: %(default)s)",
    )
    add("test", help="lint, check types and run the tests; with arguments, only pytest")
    add("test-browsers", help="play both builds in Firefox and WebKitGTK")
    add("test-orca", help="play by ear with the Orca screen reader")
    translating = add("translate", help="bring the files in locale/ up to date with the source")
    translating.add_argument("codes", nargs="*", metavar="CODE", help="a new language, such as fr")
    add("lint-workflows", help="check the GitHub workflows with actionlint")
    add("bench", help="print the figures in the docs; docs/development.md lists the kinds")
    add("screens", help="write a contact sheet of every screen into dist/screens/")
    return parser


def _add_relay_options(parser: argparse.ArgumentParser) -> argparse._MutuallyExclusiveGroup:
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument(
        "--relays",
        type=Path,
        default=relays.DEFAULT_LIST,
        metavar="FILE",
        help="the relays for a table on several devices, one a line (default: web/relays.txt)",
    )
    choice.add_argument(
        "--relay",
        action="append",
        metavar="ADDRESS",
        help="a relay to use in place of that list; it may be repeated",
    )
    return choice


def _relays(options: argparse.Namespace) -> Sequence[str]:
    return relays.given(options.relay) if options.relay else relays.listed_in(options.relays)


def play(options: argparse.Namespace) -> int:
    if not options.local_relay:
        return cli.play(build(output_folder(), _relays(options)) / "site", options)
    # A saved table names its relay, so that has a fixed port unless the game has none.
    with local_relay.running(local_relay.DEFAULT_PORT if options.port else 0) as (address, _):
        return cli.play(build(TRIALS / "local-relay", [address]) / "site", options)


def relay(port: int) -> int:
    with local_relay.running(port) as (address, process):
        print(f"A relay is at {address} (Ctrl+C stops it)", flush=True)
        print(f"To use it: python3 build.py play --relay {address}", flush=True)
        return process.wait()


def build(folder: Path, addresses: Sequence[str]) -> Path:
    _build("chickenfoot.site.bundle", folder, *addresses)
    print(f"Tables on several devices will go through {', '.join(addresses)}", flush=True)
    if any(address.startswith("ws://") for address in addresses):
        print("A ws:// relay works only on this computer: do not publish this build.", flush=True)
    return folder


def _build(module: str, *arguments: str | Path) -> None:
    install_python_packages("build")
    install_node_packages()
    print("Building...", flush=True)
    if subprocess.call([PYTHON, "-m", module, *arguments], cwd=ROOT):
        raise BuildError("The build failed.")


def test(pytest_arguments: list[str]) -> int:
    _prepare_tests()
    if pytest_arguments:
        return _check({"pytest": [*PYTEST, *pytest_arguments]})
    node = node_tool("node")
    tsc: Command = [node, "node_modules/typescript/bin/tsc", "--project"]
    return _check(
        {
            "ruff check": [PYTHON, "-m", "ruff", "check"],
            "ruff format": [PYTHON, "-m", "ruff", "format", "--check"],
            "mypy": [PYTHON, "-m", "mypy"],
            "import-linter": [PYTHON.with_name("lint-imports"), "--no-cache", "--no-logo"],
            "eslint": [node, "node_modules/eslint/bin/eslint.js", "--max-warnings=0"],
            **{f"tsc {project}": [*tsc, project] for project in TYPESCRIPT_PROJECTS},
            "pytest": [*PYTEST, *IN_PARALLEL],
        }
    )


def test_browsers(pytest_arguments: list[str]) -> int:
    install_python_packages("test")
    browsers.install_other_browsers()
    _build("tests.building")
    return _check({"pytest": [*PYTEST, *IN_PARALLEL, "tests/other_browsers", *pytest_arguments]})


def test_orca(pytest_arguments: list[str]) -> int:
    install_python_packages("test")
    browsers.install_screen_reader()
    _build("tests.building")
    return _check({"pytest": [*PYTEST, "tests/screen_reader", *pytest_arguments]})


def _prepare_tests() -> None:
    install_python_packages("test")
    install_node_packages(dev=True)
    browsers.install_chromium()
    _build("tests.building")


def _check(checks: dict[str, Command]) -> int:
    """Run them all, so that one run shows every failure."""
    failed = []
    for name, command in checks.items():
        print(f"\n== {name}", flush=True)
        if subprocess.call(command, cwd=ROOT):
            failed.append(name)
    print(f"\nFailed: {', '.join(failed)}" if failed else "\nAll passed.")
    return 1 if failed else 0
