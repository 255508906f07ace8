"""What a whole review says is checked against the round. test_contrasts.py has its reasons."""

import re

import pytest

from chickenfoot.app.study.words import describe_step
from chickenfoot.engine import Tile
from tests.app.saved import finished, new_match
from tests.app.tab import Tab

TABLES = {
    "foot": {"top": 9, "legs": 4, "hand_size": 9, "rounds": 1},
    "train": {"top": 9, "hand_size": 9, "rounds": 1, "first_turn": "chain"},
    "classic": {"style": "fives", "target": 50},
}


def check_step(seen, told):
    """Returns the tile that is said to have been kept here, and the other moves that are named."""
    played, position = seen.played, seen.position
    if seen.step == len(played.history):
        assert re.match(rf"The round is over, with {played.scores()[0]} points? ", told)
        return None
    seat, move = played.history[seen.step]
    name = seen.match.table.words.names[seat]
    assert told.startswith(f"Move {seen.step + 1} of {len(played.history)}: {name} ")
    for tile, end in re.findall(r"(\d+-\d+) on (?:the|an?) (\d+|blank)", told):
        end = 0 if end == "blank" else int(end)
        moves = played.rewound(seen.step).legal_moves()
        assert any((str(one.tile), position.end_of(one.line)) == (tile, end) for one in moves)
    assert not move.tile or f"played {move.tile} " in told
    assert ("It was forced" in told) == bool(seat == 0 and move.tile and len(position.choices) == 1)
    if found := re.search(r"Better was (\d+-\d+) .*the same slip as at (.*?)and is counted", told):
        return Tile.parse(found[1]), [int(word) - 1 for word in re.findall(r"\d+", found[2])]
    return None


def check_review(match):
    """Returns how many repeated slips it had."""
    tab = Tab.at(match).tap("review").settle()
    seen, repeats, faults, choices = tab.controller.state.screen.seen, 0, 0, 0
    for index, played in enumerate(match.game.rounds):
        for step in range(len(played.history) + 1):
            seen.go_to(index, step)
            told = describe_step(seen, has_labels=True)
            faults += "Better was" in told
            choices += len(seen.position.choices) > 1
            if kept := check_step(seen, told):
                repeats += 1
                for other in kept[1]:
                    before, after = played.rewound(other), played.rewound(other + 1)
                    assert kept[0] in {move.tile for move in before.legal_moves()}
                    assert (before.turn, kept[0] in after.hands[0]) == (0, True)
                    assert seen.choices[other].habit == seen.choices[step].habit
    findings = tab.text("findings")
    assert f"You had {choices} real choice" in findings or not choices
    costs = [*map(int, re.findall(r"move \d+: about (\d+) point", findings))]
    if faults:
        assert f"{choices - faults} of them held up" in findings or faults == choices
        assert re.search(
            rf"made {len(costs)} mistakes?\b.* worth about {sum(costs)} point", findings
        )
    else:
        assert not costs
    return repeats


@pytest.mark.parametrize("game", TABLES)
def test_every_claim_about_a_move_or_a_total_holds(game):
    matches = (finished(new_match(f"claims-{n}", 1, game=game, **TABLES[game])) for n in range(3))
    repeats = sum(map(check_review, matches))
    assert repeats or game != "foot"
