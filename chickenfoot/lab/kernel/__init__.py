"""A C twin of the engine and of Expert's features, fast enough to train on.

Each game that has a network has a folder here, named as in `FEATURES`.
"""

import ctypes
import os
import shutil
import subprocess
from enum import IntEnum
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

SEATS = 8
TILES = 91
FEATURES = {"foot": 88, "train": 83}
SECRETS = 16
HIDDEN_LAYERS = (48, 16)
_MOST_PLAYS = TILES + SEATS  # Each seat may also stop a chain.

# Several times what the rounds of any table offer on average. The kernel checks for overflow.
_ROWS_A_ROUND = 2000

_SETTINGS = "top hand_size double_blank players center first legs closes_dead_feet has_chains"
TABLE = np.dtype(
    [(name, "i4") for name in _SETTINGS.split()] + [("styles", "i4", SEATS), ("tiles", "i4", TILES)]
)
DECISION = np.dtype(
    [("first_row", "i4"), ("chosen_row", "i4"), ("earlier", "i4"), ("secrets", "f4", SECRETS)]
)
OUTCOME = np.dtype(
    [
        ("scores", "i4", SEATS),
        ("last_decisions", "i4", SEATS),
        ("play_count", "i4"),
        ("plays", "i4", (_MOST_PLAYS, 2)),
    ]
)


class Style(IntEnum):
    """Who plays a seat."""

    NETWORK = 0
    YARDSTICK = 1
    HEAVIEST = 2
    RANDOM = 3


class Experience(NamedTuple):
    """An outcome for each round, a decision for each of the network's choices, a row a play."""

    outcomes: NDArray[np.void]
    decisions: NDArray[np.void]
    rows: NDArray[np.float32]


def compiler() -> str | None:
    return shutil.which(os.environ.get("CC", "cc"))


def play_rounds(
    parameters: NDArray[np.float32], tables: NDArray[np.void], seed: int, game: str = "foot"
) -> Experience:
    """Play one round at each table. The network draws its plays from a softmax of its ratings."""
    outcomes = np.empty(len(tables), OUTCOME)
    decisions = np.empty(len(tables) * _MOST_PLAYS, DECISION)
    rows = np.empty((len(tables) * _ROWS_A_ROUND, FEATURES[game]), np.float32)
    decided = _library(game).play_rounds(
        parameters, tables, len(tables), seed, outcomes, decisions, rows, len(rows)
    )
    if decided < 0:
        raise OverflowError(f"these rounds offered over {_ROWS_A_ROUND} plays each")
    return Experience(outcomes, decisions[:decided], rows[: decisions["first_row"][decided]])


@cache
def _library(game: str) -> ctypes.CDLL:
    command = compiler()
    if command is None:
        raise OSError("training needs GCC or Clang: install one as cc, or name it in CC")
    source = Path(__file__).with_name("selfplay.c")
    flags = ["-O3", "-march=native", "-fno-math-errno", "-ffinite-math-only", "-shared", "-fPIC"]
    flags += ["-iquote", str(source.with_name(game))]
    with TemporaryDirectory() as folder:
        built = str(Path(folder, "selfplay.so"))
        subprocess.run([command, *flags, str(source), "-o", built, "-lm"], check=True)
        library = ctypes.CDLL(built)
    floats, tables, outcomes, decisions = (
        np.ctypeslib.ndpointer(kind, flags="C_CONTIGUOUS")
        for kind in (np.dtype(np.float32), TABLE, OUTCOME, DECISION)
    )
    size, seed = ctypes.c_int, ctypes.c_uint64
    library.play_rounds.argtypes = [floats, tables, size, seed, outcomes, decisions, floats, size]
    return library
