"""Holds what has been opened to what version 1 or 2 stored, field by field."""

import json
from pathlib import Path

from chickenfoot.app.storage import puzzles, saves

SAMPLES = Path(__file__).parents[1] / "data"


def sample(kind, version):
    return (SAMPLES / f"{kind}-{version}.json").read_text(encoding="utf-8")


def entries(kind, version):
    """As localStorage has them."""
    parts = json.loads(sample(kind, version))
    return {key: one if isinstance(one, str) else json.dumps(one) for key, one in parts.items()}


def check_whole(profile, old_entries):
    checks = {"stats": _stats, "coach": _coach, "family": _family, "pad": _pad}
    for key, text in old_entries.items():
        name, old = key.removeprefix("chickenfoot:"), json.loads(text)["data"]
        check = _settings if name == "settings" else checks.get(name.rpartition(":")[2], _match)
        if old is None:
            assert profile.parts[name] is None
            continue
        if name == "classic:stats":  # Its par of 0 is worked out again.
            for day in old.get("days", {}).values():
                day["par"] = day["par"] or None
        check(profile.parts[name], old)


def _same(new, old, names):
    values = {name: getattr(new, name) for name in names.split() if name in old}
    assert json.loads(json.dumps(values)) == {name: old[name] for name in values}


def _all_same(new, old):
    """Version 6 added a card's wipes."""
    assert (
        json.loads(json.dumps([one._asdict() for one in new]).replace(', "wipes": []', "")) == old
    )


def _seats(new, old):
    _all_same(new, [{"bird": ""} | seat for seat in old])


def _match(match, old):
    game, table = match.game, match.table
    _same(match, old, "id revision daily helped slips")
    _seats(table.seats, old["seats"])
    _all_same(
        match.challenges, old.get("challenges", [old["challenge"]] if "challenge" in old else [])
    )
    assert (game.rules.game, game.rules.stated()) == (old.get("game", "foot"), old["rules"])
    assert (game.code, table.has_open_hands) == (old["code"], "open_hands" in old)
    assert [" ".join(map(str, tiles)) for tiles in game.shuffles] == old["deals"]
    assert [*map(saves.moves_text, game.rounds)] == old["moves"]
    assert old.get("plans", {}) == {
        str(seat): {
            name: " ".join(f"{a}-{b}" for a, b in lies) for name, lies in plan._asdict().items()
        }
        for seat, plan in match.plans.items()
    }


def _stats(stats, old):
    _same(stats, old, "counted rated")
    rows = {key: [*row.values()] if "games" in row else row for key, row in old["tables"].items()}
    assert json.loads(json.dumps(stats.tables)) == rows
    assert [[round(100 * n) for n in one] for one in stats.ratings] == old.get("ratings", [])
    _all_same(stats.form, old.get("form", []))
    if "people" in old:
        _all_same(stats.people, old["people"])
    assert {date: day._asdict() for date, day in stats.days.items()} == old.get("days", {})
    assert stats.daily.best == old["daily"]["best"]
    for run in (old["daily"], *old["daily"].get("runs", [])):
        assert not run["last"] or stats.daily.on(run["last"]) >= run["days"]
    for contest, was in zip(stats.contests, old.get("contests", []), strict=True):
        _same(contest, was, "table code")
        _all_same(contest[2:], [was["first"], was["second"]])
    for past, was in zip(stats.past, old["past"], strict=True):
        _same(past, was, "day table others")
        _match(saves.open_past(past), was["save"])
        if isinstance(was["result"], str):
            assert str(past.result) == was["result"]
        else:
            _same(past.result, was["result"], " ".join(was["result"]))


def _coach(book, old):
    _same(book, old, "solved seeded")
    _all_same(book.games, old["games"])
    for puzzle, was in zip(book.puzzles, old["puzzles"], strict=True):
        _same(puzzle, was, "day cost")
        game, position = puzzle.position["table"]["rules"]["game"], was["position"]
        problem, _ = puzzles.read(game, puzzle.position)
        _same(problem, position, "center first deal totals moves")
        _seats(problem.table.seats, position["seats"])
        assert [problem.table.rules.stated(), str(problem.mistake), str(problem.best)] == [
            position[name] for name in ("rules", "mistake", "best")
        ]


def _family(family, old):
    assert family.has_open_hands == old["open_hands"]
    for name in ("seats", "scorers", "away"):
        _seats(getattr(family, name), old[name])


def _pad(pad, old):
    _same(pad, old, "id revision day rows settled gone is_ended is_cut_short")
    _seats(pad.players, old["players"])
    assert (pad.rules.game, pad.rules.stated()) == (old["game"], old["rules"])
    marks = [" ".join(map(str, (row, column, *tiles))) for row, column, tiles in pad.marks]
    assert marks == old.get("marks", [])


def _settings(settings, old):
    _same(settings, old, "link name")
    options = old["options"] | {name: old[name] for name in ("view", "preview") if name in old}
    level, place, preset, opponents, length = (
        options.pop(name) for name in ("level", "place", "preset", "opponents", "length")
    )
    assert options.items() <= settings.options.items()
    assert (settings.place or ("foot", "start")) == (old.get("game", "foot"), place)
    chosen = [(seat["level"], "" if seat["level"] else seat["name"], "") for seat in old["seats"]]
    is_untouched = [seat[:2] for seat in chosen] in (
        [(None, ""), *[(one, "")] * 3] for one in ("casual", "normal")
    )
    assert is_untouched or tuple(chosen) in (settings.company, settings.setup("foot").seats)
    for game, count in (
        ("foot", opponents),
        ("train", opponents),
        ("classic", old.get("rivals", 1)),
    ):
        dealt = [(None, "", ""), *[(old.get(f"{game}:level", level), "", "")] * int(count)]
        assert [*settings.setup(game).seats] in (dealt, *[chosen] * (not settings.company))
    houses = old.get("houses", {}) | {"foot": {"preset": preset, "rules": old["rules"]}}
    for new, was in ((settings.setups, houses), (settings.pad_setups, old.get("pad_houses", {}))):
        for game, house in was.items():
            setup = new[game]
            assert {"preset": setup.preset, "rules": setup.custom.stated()} == house
            rules = setup.custom.presets().get(setup.preset, setup.custom)
            is_quick = new is settings.setups and length == "quick" and rules.round_count
            assert setup.rules == (rules.quick() if is_quick and not rules.rounds else rules)
    for name in ("seen", "played"):
        assert [one.removeprefix("foot:") for one in getattr(settings, name)] == old[name]
