"""The `chickenfoot arena` command."""

import argparse
import json
import os
import sys
from concurrent.futures import BrokenExecutor
from dataclasses import asdict, replace

from tqdm import tqdm

from chickenfoot.engine import PRESETS, Rules
from chickenfoot.engine.rules import CHOICES, PLAYERS, require
from chickenfoot.lab.match import BotError, Estimate, Match, Result
from chickenfoot.lab.players import NAMED
from chickenfoot.lab.workers import workers

_HOUSE_RULES = {**{name: type(values[0]) for name, values in CHOICES.items()}, "rounds": int}


def main(argv: list[str]) -> int:
    parser = _parser()
    args = parser.parse_args(argv)
    try:
        match = Match(_seated(args.bots, args.players), _rules(args), args.seed)
        results = _play(match, args.games, args.jobs)
    except ValueError as error:
        parser.error(str(error))
    except BotError as error:
        print(f"{parser.prog}: {error}", file=sys.stderr)
        return 1
    except BrokenExecutor:
        cause = "a bot crashed or called os._exit, or the system killed it"
        print(f"{parser.prog}: a worker process ended early: {cause}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    print(_as_json(match, results) if args.json else _as_table(match, results))
    return 0


def _play(match: Match, at_least: int, jobs: int) -> list[Result]:
    # Whole deals only, and the two that an interval needs.
    games = len(match.bots) * max(2, -(-at_least // len(match.bots)))
    with workers(min(jobs, games)) as pool:
        pool.submit(match.check_bots).result()
        # Not pool.map: it cancels futures, and Python 3.11 trips on those once workers are killed.
        pending = [pool.submit(match.play_game, index) for index in range(games)]
        return [game.result() for game in tqdm(pending, unit="game", leave=False, disable=None)]


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "chickenfoot arena",
        description="Play bots against each other on duplicate deals, with the seats rotated.",
    )
    add = parser.add_argument
    add("bots", nargs="+", metavar="BOT", help=f"{', '.join(NAMED)} or module:factory")
    add("--players", type=_count, help="fill the table to this size with the last bot")
    add("--games", type=_count, default=100, help="rounded up to whole deals (default: 100)")
    add("--seed", type=int, default=0, help="picks the deals (default: 0)")
    add("--jobs", type=_count, default=os.cpu_count() or 1, help="processes (default: all cores)")
    add("--json", action="store_true", help="print JSON")
    house = parser.add_argument_group("house rules")
    house.add_argument("--preset", choices=PRESETS, default="standard")
    for name, kind in _HOUSE_RULES.items():
        house.add_argument(f"--{name.replace('_', '-')}", type=kind, help=_allowed(name))
    return parser


def _allowed(name: str) -> str:
    values = CHOICES.get(name)
    if values is None:
        return "1 to top + 1"
    return (
        f"{values[0]} to {values[-1]}" if isinstance(values, range) else ", ".join(map(str, values))
    )


def _count(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError(f"must be a whole number of 1 or more, not {text!r}")
    return int(text)


def _seated(bots: list[str], players: int | None) -> tuple[str, ...]:
    players = players or max(2, len(bots))
    require("the number of players", players, PLAYERS)
    if len(bots) > players:
        raise ValueError(f"{len(bots)} bots do not fit at a table of {players}")
    return (*bots, *bots[-1:] * (players - len(bots)))


def _rules(args: argparse.Namespace) -> Rules:
    given = {name: getattr(args, name) for name in _HOUSE_RULES}
    changes = {name: value for name, value in given.items() if value is not None}
    return replace(PRESETS[args.preset], **changes)


def _blocked(match: Match, results: list[Result]) -> float:
    return sum(result.blocked_rounds for result in results) / len(results) / match.rules.round_count


def _as_json(match: Match, results: list[Result]) -> str:
    report = {
        "games": len(results),
        "seed": match.seed,
        "rules": asdict(match.rules),
        "blocked": _blocked(match, results),
        "standings": [
            {"bot": bot, "wins": wins._asdict(), "points": points._asdict()}
            for bot, wins, points in match.standings(results)
        ],
    }
    return json.dumps(report, indent=2)


def _as_table(match: Match, results: list[Result]) -> str:
    def cell(estimate: Estimate, style: str) -> str:
        return f"{estimate.mean:>7{style}} ({estimate.low:{style}} to {estimate.high:{style}})"

    width = max(map(len, match.bots))
    rows = [
        f"{bot:{width}} {cell(wins, '.1%'):27}{cell(points, '.1f')}"
        for bot, wins, points in match.standings(results)
    ]
    heading = f"{'bot':{width}} {'wins':>7} {'(95% interval)':19}{'points':>7} (95% interval)"
    footing = f"{len(results)} games; {_blocked(match, results):.1%} of the rounds blocked"
    return "\n".join([heading, *rows, footing])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
