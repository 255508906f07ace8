"""The commands of build.py. Each does its own set-up."""

import argparse
import subprocess
import sys
from pathlib import Path

from chickenfoot import cli
from chickenfoot.site.toolchain import (
    ROOT,
    BuildError,
    check_node,
    install_node_packages,
    node_tool,
    output_folder,
)
from tools import browsers
from tools.environment import PYTHON, install_python_packages

Command = list[str | Path]

PYTEST: Command = [PYTHON, "-m", "pytest"]
IN_PARALLEL = ("--numprocesses=2", "--dist=worksteal")
ACTIONLINT = ("actionlint", "1.7.12")
TYPESCRIPT_PROJECTS = ("web/tsconfig.json", "web/tsconfig.workers.json", "tsconfig.json")


def main() -> int:
    parser = _parser()
    options, rest = parser.parse_known_args()
    if rest and options.command not in ("test", "test-browsers", "test-orca", "bench", "screens"):
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    try:
        check_node()
        match options.command:
            case "play":
                return cli.play(build() / "site", options)
            case "test":
                return test(rest)
            case "test-browsers":
                return test_browsers(rest)
            case "test-orca":
                return test_orca(rest)
            case "lint-workflows":
                return _check({"actionlint": [browsers.install_from_conda_forge(*ACTIONLINT)]})
            case "bench" | "screens":
                _prepare_tests()
                if "peer" in rest:
                    install_python_packages("peer")
                module = f"tests.{options.command}"
                return subprocess.call([PYTHON, "-m", module, *rest], cwd=ROOT)
            case _:
                folder = build()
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
    add("build", help="build dist/site/ and dist/chickenfoot.html (the default)")
    cli.add_play_options(add("play", help="build, serve and open the game"))
    add("test", help="lint, check types and run the tests; with arguments, only pytest")
    add("test-browsers", help="play both builds in Firefox and WebKitGTK")
    add("test-orca", help="play by ear with the Orca screen reader")
    add("lint-workflows", help="check the GitHub workflows with actionlint")
    add("bench", help="print the figures in the docs; docs/development.md lists the kinds")
    add("screens", help="write a contact sheet of every screen into dist/screens/")
    return parser


def build() -> Path:
    install_python_packages("build")
    install_node_packages()
    print("Building...", flush=True)
    if subprocess.call([PYTHON, "-m", "chickenfoot.site.bundle", output_folder()], cwd=ROOT):
        raise BuildError("The build failed.")
    return output_folder()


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
    build()
    return _check({"pytest": [*PYTEST, *IN_PARALLEL, "tests/other_browsers", *pytest_arguments]})


def test_orca(pytest_arguments: list[str]) -> int:
    install_python_packages("test")
    browsers.install_screen_reader()
    build()
    return _check({"pytest": [*PYTEST, "tests/screen_reader", *pytest_arguments]})


def _prepare_tests() -> None:
    install_python_packages("test")
    install_node_packages(dev=True)
    browsers.install_chromium()
    build()


def _check(checks: dict[str, Command]) -> int:
    """Run them all, so that one run shows every failure."""
    failed = []
    for name, command in checks.items():
        print(f"\n== {name}", flush=True)
        if subprocess.call(command, cwd=ROOT):
            failed.append(name)
    print(f"\nFailed: {', '.join(failed)}" if failed else "\nAll passed.")
    return 1 if failed else 0
