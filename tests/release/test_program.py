"""The first promise: what was written against a release keeps working."""

import os
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
ARENA = (
    "-m chickenfoot arena program:DoublesFirst yardstick heaviest normal --players 5 --games 10 "
    "--seed 3 --jobs 1 --preset double-9 --top 12 --legs 6 --hand-size 8 --double-blank 25 "
    "--opening holder --dead-foot close --rounds 2"
)


def printed(command):
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    return subprocess.check_output(
        [sys.executable, *command.split()], cwd=HERE, env=environment, text=True
    )


def recorded(name):
    return (ROOT / "tests" / "data" / name).read_text(encoding="utf-8")


def test_a_program_for_the_first_release_prints_what_it_printed_then():
    """But for the two differences in the changelog: one more field, and 13 being a number."""
    now, then = printed("program.py").splitlines(), recorded("program-1.txt").splitlines()
    changes = [(old, new) for old, new in zip(then, now, strict=True) if old != new]
    (was_refused, is_refused), (fields, more_fields) = changes
    assert is_refused == was_refused.replace("Malformed", "Illegal")
    assert more_fields == fields.replace("}", ", 'draws': 'one'}")


def test_an_arena_command_for_the_first_release_prints_what_it_printed_then():
    assert printed(ARENA) + printed(f"{ARENA} --json") == recorded("arena-1.txt")
