"""Train a game's network from nothing: `python -m chickenfoot.lab.train`."""

import argparse
import textwrap
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray
from tqdm import trange

from chickenfoot import games
from chickenfoot.games.countdown.rules import CountdownRules
from chickenfoot.lab.kernel import FEATURES, SEATS, TABLE, TILES, Style, play_rounds
from chickenfoot.lab.learning import Floats, Learner, Network

_ROUNDS_A_STEP = 64
_RATE = 0.003
_DARING = {"foot": (0.01, 0.002), "train": (0.02, 0.003)}  # At the first step and at the last.
_STYLES = {Style.NETWORK: 0.35, Style.YARDSTICK: 0.5, Style.HEAVIEST: 0.1, Style.RANDOM: 0.05}

# A strong player loses a game through one or two dreadful rounds, so a point lost in such a
# round counts for more than a point gained in a good one. This is how much more, for each point.
_CAUTION = 0.004


def seat_at(rules: CountdownRules, players: int) -> NDArray[np.void]:
    """A table with its rules filled in, and nothing dealt."""
    table = np.zeros((), TABLE)
    for name in ("top", "double_blank", "legs", "closes_dead_feet", "has_chains"):
        table[name] = getattr(rules, name, 0)
    table["hand_size"] = rules.tiles_each(players)
    table["players"] = players
    return table


def deal(tables: NDArray[np.void], source: np.random.Generator) -> None:
    """Shuffle at each table, and seat the network against a mix of opponents."""
    tables["center"] = source.integers(tables["top"] + 1)
    tables["first"] = source.integers(tables["players"])
    tables["styles"] = source.choice(list(_STYLES), (len(tables), SEATS), p=list(_STYLES.values()))
    tables["styles"][:, 0] = Style.NETWORK
    tables["tiles"] = source.permuted(np.tile(np.arange(TILES), (len(tables), 1)), axis=1)


def _curriculum(game: str, source: np.random.Generator) -> NDArray[np.void]:
    """A thousand tables: mostly the standard game, then the presets, then any house rules."""
    standard, *presets = cast(list[CountdownRules], [*games.rules_type(game).presets().values()])
    # The kernel has no double-15, no ninth seat, and none of the options that were added.
    choices = {
        name: standard.allowed(name) for name in standard.always_stated() if name != "rounds"
    }
    choices["top"] = (6, 9, 12)
    tables = [seat_at(standard, players) for players in [2] * 280 + [3] * 80 + [4] * 360]
    for preset in presets:
        tables += [seat_at(preset, players) for players in [2, 3, 4] * 25]
    while len(tables) < 1000:
        options: dict[str, Any] = {
            name: values[int(source.integers(len(values)))] for name, values in choices.items()
        }
        # The kernel has one opening. The other differs only before anyone has a choice.
        rules = replace(standard, **options | {"opening": "set-aside"})
        players = int(source.choice(range(2, SEATS + 1)))
        if players * rules.tiles_each(players) <= len(rules.tiles_to_deal(rules.top)):
            tables.append(seat_at(rules, players))
    return np.array(tables)


def rewards(scores: NDArray[np.int32], players: NDArray[np.int32]) -> Floats:
    """Each seat's cautious lead over its average opponent, in hundreds of points."""
    leads = scores[:, None, :] - scores[:, :, None]
    worth = -np.expm1(-_CAUTION * leads) / _CAUTION
    seated = np.arange(SEATS) < players[:, None, None]
    mean: Floats = ((worth * seated).sum(axis=2) / (players[:, None] - 1)).astype(np.float32)
    mean /= 100
    return mean


def train(steps: int, seed: int, game: str = games.DEFAULT) -> Network:
    source = np.random.default_rng(seed)
    learner = Learner(source, game)
    curriculum = _curriculum(game, source)
    for step in trange(steps, unit="step", disable=None):
        tables = source.choice(curriculum, _ROUNDS_A_STEP)
        deal(tables, source)
        chance = int(source.integers(2**63))
        experience = play_rounds(learner.actor.parameters, tables, chance, game)
        done = step / steps
        learner.learn(
            experience,
            rewards(experience.outcomes["scores"], tables["players"]),
            rate=_RATE * (1 - done),
            daring=float(np.interp(done, (0, 1), _DARING[game])),
        )
    return learner.actor


def as_module(network: Network, command: str) -> str:
    """The source of a game's `weights` module."""
    thousandths = np.concatenate([layer.T.ravel() for layer in network.layers]) * 1000
    sizes = (len(network.layers[0]) - 1, *(layer.shape[1] for layer in network.layers))
    return (
        f'"""Expert\'s network, written by:\n\n{command}\n"""\n\n'
        f"LAYERS = {sizes}\n\n"
        "# Layer by layer and unit by unit: a weight for each input, then the bias.\n"
        'THOUSANDTHS = """\n'
        f"{textwrap.fill(' '.join(str(round(value)) for value in thousandths), 100)}\n"
        '"""\n'
    )


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser("python -m chickenfoot.lab.train", description=__doc__)
    parser.add_argument("--steps", type=int, default=50_000, help=f"of {_ROUNDS_A_STEP} rounds")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--game", choices=FEATURES, default=games.DEFAULT)
    parser.add_argument("--out", type=Path, help="default: Expert's own weights")
    args = parser.parse_args(argv)
    if args.steps < 1 or args.seed < 0:
        parser.error("--steps must be 1 or more, and --seed 0 or more")
    command = f"{parser.prog} --game {args.game} --steps {args.steps} --seed {args.seed}"
    out = args.out or Path(games.__file__).with_name(args.game) / "weights.py"
    out.write_text(as_module(train(args.steps, args.seed, args.game), command), encoding="utf-8")


if __name__ == "__main__":
    main()
