import json
import re
import sys

import pytest

from chickenfoot import Rules, TrainRules
from chickenfoot.lab.arena import main
from chickenfoot.lab.series import Series, average, share

OWN_BOTS = """
from chickenfoot import Move

class First:
    def __init__(self, seed): pass
    def choose(self, observation): return observation.legal_moves[0]

class Cheat(First):
    def choose(self, observation): return Move.parse("0-0@9")

class Crash(First):
    def choose(self, observation): return 1 / 0

def seedless(): pass

class Quit(First):
    def choose(self, observation): raise SystemExit(0)

def quits(seed): raise SystemExit(0)

def interrupts(seed): raise KeyboardInterrupt
"""


@pytest.fixture
def own_bots(tmp_path, monkeypatch):
    (tmp_path / "own_bots.py").write_text(OWN_BOTS)
    (tmp_path / "broken_bots.py").write_text("def (")
    (tmp_path / "script_bots.py").write_text("import sys; sys.exit()")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [entry for entry in sys.path if entry])


def report(capsys, command):
    assert main([*command.split(), "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_the_table_gives_wins_and_points_with_intervals(capsys):
    assert main(["normal", "heaviest", "--games", "4", "--rounds", "1", "--jobs", "1"]) == 0
    _, first, second, footing = capsys.readouterr().out.splitlines()
    row = r" +[\d.]+% \([\d.]+% to [\d.]+%\) +[\d.]+ \(-?[\d.]+ to [\d.]+\)"
    assert re.fullmatch(f"normal{row}", first)
    assert re.fullmatch(f"heaviest{row}", second)
    assert footing.startswith("4 games; ")


def test_the_last_bot_fills_the_table_and_games_are_whole_deals(capsys):
    result = report(capsys, "easy yardstick --players 3 --games 7 --preset double-9 --rounds 1")
    assert [row["bot"] for row in result["standings"]] == ["easy", "yardstick", "yardstick"]
    assert result["games"] == 9
    assert Rules(**result["rules"]) == Rules(top=9, legs=4, hand_size=7, rounds=1)
    assert sum(row["wins"]["mean"] for row in result["standings"]) == pytest.approx(1)


@pytest.mark.parametrize(
    ("command", "rules"),
    [
        ("yardstick --top 15 --draws until --rounds 1", {"top": 15, "draws": "until"}),
        ("yardstick --game train --doubles anywhere --rounds 1", {"doubles": "anywhere"}),
        ("greedy --game classic --preset cuban --early-bonus", {"top": 9, "early_bonus": True}),
    ],
)
def test_the_baselines_play_the_rules_that_people_play_at_home(capsys, command, rules):
    assert rules.items() <= report(capsys, f"heaviest {command} --games 2")["rules"].items()


def test_mexican_train_takes_its_own_options_and_yardstick(capsys):
    result = report(
        capsys, "yardstick heaviest --game train --first-turn chain --rounds 6 --games 30"
    )
    assert TrainRules(**result["rules"]) == TrainRules(first_turn="chain", rounds=6)
    assert result["standings"][0]["wins"]["mean"] > 0.8


@pytest.mark.parametrize("flag", ["--partners", "--partners on"])
def test_with_partners_a_bot_fills_both_seats_of_a_side(capsys, flag):
    result = report(capsys, f"--game classic {flag} normal easy --style fives --games 30")
    normal, easy = (row["wins"]["mean"] for row in result["standings"])
    assert (result["rules"]["partners"], normal + easy) == (True, pytest.approx(1))
    assert normal > 0.7


def test_duplicate_deals_leave_equal_bots_exactly_level(capsys):
    result = report(capsys, "heaviest --players 3 --games 12 --rounds 2 --jobs 1")
    assert len({row["points"]["mean"] for row in result["standings"]}) == 1


def test_each_bot_takes_each_seat_of_a_deal_and_follows_each_rival_as_often():
    series = Series(("easy", "normal", "expert"), Rules.presets()["standard"], seed=0, players=3)
    seatings = [series.seats(index) for index in range(900)]
    for start in range(0, 900, 3):
        for seats in zip(*seatings[start : start + 3], strict=True):
            assert sorted(seats) == [0, 1, 2]
    assert 400 < sum((easy + 1) % 3 == normal for easy, normal, _ in seatings) < 500


def test_results_depend_on_the_seed_but_not_on_the_processes(capsys):
    command = "easy normal --games 6 --preset children"
    alone = report(capsys, f"{command} --jobs 1")
    assert report(capsys, f"{command} --jobs 2") == alone
    assert report(capsys, f"{command} --jobs 1 --seed 1")["standings"] != alone["standings"]


def test_a_users_bot_is_found_in_the_current_folder(own_bots, capsys):
    result = report(capsys, "own_bots:First easy --games 4 --preset children --jobs 2")
    assert result["standings"][0]["bot"] == "own_bots:First"


@pytest.mark.parametrize("jobs", ["1", "2"])
@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        ("Cheat", "IllegalMoveError"),
        ("Crash", r"ZeroDivisionError.*own_bots\.py, line 12"),
        ("seedless", "takes 0 positional arguments"),
        ("Quit", r"SystemExit.*own_bots\.py, line 17"),
        ("quits", "SystemExit"),
        ("interrupts", "KeyboardInterrupt"),
    ],
)
def test_a_bot_that_fails_is_named_with_the_cause(own_bots, capsys, bot, cause, jobs):
    assert main(["easy", f"own_bots:{bot}", "--jobs", jobs]) == 1
    message = capsys.readouterr().err
    assert re.search(f"own_bots:{bot} failed in round 1 of deal arena-0-0.*{cause}", message)


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        (
            "hard",
            "'hard' is not a bot: use easy, casual, normal, skilled, strong, expert, heaviest, "
            "greedy, yardstick or module",
        ),
        ("absent_bots:make", "cannot import absent_bots"),
        ("broken_bots:make", "cannot import broken_bots: SyntaxError"),
        ("script_bots:make", "cannot import script_bots: SystemExit"),
        ("own_bots:Last", "no function or class named Last"),
        ("easy --players 11", "from 2 to 10, not 11"),
        ("easy --players 1", "from 2 to 10, not 1"),
        ("easy --players 8", "the largest hand for 8 players is 11"),
        ("easy easy easy --players 2", "3 bots do not fit at a table of 2"),
        ("easy --games 0", "1 or more, not '0'"),
        ("easy --jobs -1", "1 or more, not '-1'"),
        ("easy --game chess", "game must be foot, train or classic, not 'chess'"),
        ("easy --game train --legs 4", "legs is an option of Chicken Foot, not of Mexican Train"),
        (
            "easy --game classic --preset children",
            "children is a preset of Chicken Foot, not of Classic dominoes",
        ),
        ("easy --game classic --partners --players 3", "partners need four players"),
        ("easy easy easy --game classic --partners", "3 bots do not fit at a table of 2 sides"),
        ("yardstick --game classic", "Classic dominoes has no yardstick"),
        ("easy --top 7", "top must be 6, 9, 12 or 15, not 7"),
    ],
)
def test_a_bad_command_says_why(own_bots, capsys, command, cause):
    with pytest.raises(SystemExit, match="2"):
        main(command.split())
    assert cause in capsys.readouterr().err


def test_the_intervals_match_worked_values():
    assert share([1] * 81 + [0] * 182) == pytest.approx((0.3080, 0.2553, 0.3662), abs=1e-4)
    assert share([1] * 10) == pytest.approx((1, 0.7225, 1), abs=1e-4)
    assert average([0, 20, 10, 30], group=2) == pytest.approx((15, 5.2, 24.8), abs=1e-3)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_few_rounds_block_in_the_childrens_game(players):
    rules = Rules.presets()["children"]
    results = map(Series(("easy",) * players, rules, 0, players).play_game, range(60))
    assert sum(result.blocked_rounds for result in results) < 0.15 * 60 * rules.round_count


@pytest.mark.parametrize(("weaker", "stronger"), [("easy", "normal"), ("normal", "expert")])
def test_each_level_beats_the_one_below(weaker, stronger, monkeypatch):
    monkeypatch.setattr(
        "chickenfoot.games.foot.strategy.FootStrategy.most_worlds", 0
    )  # The network alone is enough.
    results = map(Series((weaker, stronger), Rules(), 0, 2).play_game, range(8))
    assert sum(result.wins[1] for result in results) >= 7


def test_all_rounds_can_be_asked_for_over_a_shorter_preset(capsys):
    result = report(
        capsys, "heaviest --players 2 --preset children --rounds all --games 2 --jobs 1"
    )
    assert Rules(**result["rules"]).round_count == result["rules"]["top"] + 1
