"""The `chickenfoot arena` command."""

import argparse
import json
import os
import sys
from concurrent.futures import BrokenExecutor
from itertools import pairwise
from statistics import fmean

from tqdm import tqdm

from chickenfoot import games
from chickenfoot.engine import GameRules
from chickenfoot.engine.options import SWITCH, one_of
from chickenfoot.lab.players import NAMED
from chickenfoot.lab.series import BotError, Estimate, Played, Series
from chickenfoot.lab.workers import workers

_OPTIONS = {
    name: option
    for game in games.TITLES
    for name, option in games.rules_type(game).options().items()
}


def main(argv: list[str]) -> int:
    parser = _parser()
    args = parser.parse_args(_with_switches_on(argv))
    try:
        series = _series(args)
        results = _play(series, args.games, args.jobs)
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
    print(_as_json(series, results) if args.json else _as_table(series, results))
    return 0


def _play(series: Series, at_least: int, jobs: int) -> list[Played]:
    # Whole deals only, and the two that an interval needs.
    count = len(series.bots) * max(2, -(-at_least // len(series.bots)))
    with workers(min(jobs, count)) as pool:
        pool.submit(series.check_bots).result()
        # Not pool.map: it cancels futures, and Python 3.11 trips on those once workers are killed.
        pending = [pool.submit(series.play_game, index) for index in range(count)]
        return [game.result() for game in tqdm(pending, unit="game", leave=False, disable=None)]


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "chickenfoot arena",
        description="Play bots against each other on duplicate deals, with the seats rotated.",
    )
    add = parser.add_argument
    add("bots", nargs="+", metavar="BOT", help=f"{', '.join(NAMED)} or module:factory")
    add("--game", default=games.DEFAULT, help=f"{one_of([*games.TITLES])} (default: %(default)s)")
    add("--players", type=_count, help="fill the table to this size with the last bot")
    add("--games", type=_count, default=100, help="rounded up to whole deals (default: 100)")
    add("--seed", type=int, default=0, help="picks the deals (default: 0)")
    add("--jobs", type=_count, default=os.cpu_count() or 1, help="processes (default: all cores)")
    add("--json", action="store_true", help="print JSON")
    house = parser.add_argument_group("house rules")
    house.add_argument("--preset", default="standard", help=_presets())
    for name in _OPTIONS:
        house.add_argument(_flag(name), help=_allowed(name))
    return parser


def _flag(name: str) -> str:
    return f"--{name.replace('_', '-')}"


def _with_switches_on(argv: list[str]) -> list[str]:
    """A switch by itself means on. With an optional value, argparse would take a bot for one."""
    switches = [_flag(name) for name, option in _OPTIONS.items() if option.is_switch]
    return [
        f"{word}=on" if word in switches and after.lower() not in SWITCH else word
        for word, after in pairwise([*argv, ""])
    ]


def _presets() -> str:
    presets = {game: games.rules_type(game).preset_changes for game in games.TITLES}
    return "; ".join(f"{game}: {', '.join(names)}" for game, names in presets.items())


def _allowed(name: str) -> str:
    takers: dict[str, list[str]] = {}
    for game in games.games_with(name):
        values = "on or off" if _OPTIONS[name].is_switch else games.standard(game).allowed(name)
        takers.setdefault(values if isinstance(values, str) else one_of(values), []).append(game)
    unset = f", or {_OPTIONS[name].unset}" * bool(_OPTIONS[name].unset)
    return "; ".join(f"{', '.join(names)}: {values}{unset}" for values, names in takers.items())


def _count(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError(f"must be a whole number of 1 or more, not {text!r}")
    return int(text)


def _series(args: argparse.Namespace) -> Series:
    rules, bots = _rules(args), args.bots
    players = args.players or max(rules.table_sizes[0], len(bots))
    rules.check_table(players)
    sides = len(rules.sides(players))
    if len(bots) > sides:
        table = players if sides == players else f"{sides} sides, where each bot fills a side"
        raise ValueError(f"{len(bots)} bots do not fit at a table of {table}")
    return Series((*bots, *bots[-1:] * (sides - len(bots))), rules, args.seed, players)


def _rules(args: argparse.Namespace) -> GameRules:
    given = {name: text for name in _OPTIONS if (text := getattr(args, name)) is not None}
    return games.read_rules(games.preset(args.game, args.preset), given)


def _blocked(results: list[Played]) -> float:
    blocked = sum(result.blocked_rounds for result in results)
    return blocked / len(results) / fmean(result.rounds for result in results)


def _as_json(series: Series, results: list[Played]) -> str:
    report = {
        "games": len(results),
        "seed": series.seed,
        "rules": series.rules.stated(),
        "blocked": _blocked(results),
        "standings": [
            {"bot": bot, "wins": wins._asdict(), "points": points._asdict()}
            for bot, wins, points in series.standings(results)
        ],
    }
    return json.dumps(report, indent=2)


def _as_table(series: Series, results: list[Played]) -> str:
    def cell(estimate: Estimate, style: str) -> str:
        return f"{estimate.mean:>7{style}} ({estimate.low:{style}} to {estimate.high:{style}})"

    width = max(map(len, series.bots))
    rows = [
        f"{bot:{width}} {cell(wins, '.1%'):27}{cell(points, '.1f')}"
        for bot, wins, points in series.standings(results)
    ]
    heading = f"{'bot':{width}} {'wins':>7} {'(95% interval)':19}{'points':>7} (95% interval)"
    footing = f"{len(results)} games; {_blocked(results):.1%} of the rounds blocked"
    return "\n".join([heading, *rows, footing])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
