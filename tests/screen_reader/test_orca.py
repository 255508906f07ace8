"""A round by ear: each key is chosen from what Orca has said, and nothing is read from the page."""

import re

import pytest

from chickenfoot.games import TITLES, tutorial_for

RULES = "opponents=2&rounds=1&level=easy&top=9&legs=4&hand_size=7"
CALLED = r"Your turn|Totals:"
NOISE = r"panel|percent|No more|Getting ready"
# The page's own record of what it has asked to be said.
WATCH = """addEventListener("DOMContentLoaded", () => { window.asked = [];
  new MutationObserver((all) => all.forEach(({ addedNodes }) =>
    addedNodes.forEach((node) => asked.push(node.textContent))),
  ).observe(document.getElementById("announcer"), { childList: true }); })"""


def sit_down(page, orca, host, fragment, called=CALLED):
    page.add_init_script(WATCH)
    page.goto(f"{host.url}licenses.txt")
    page.bring_to_front()  # From the address bar.
    orca.until("Finished loading")
    page.goto(f"{host.url}#{fragment}")
    return orca.until(called)


@pytest.mark.parametrize(
    "fragment",
    [
        f"deal=listen&{RULES}",
        f"deal=ear&{RULES}&pace=instant&view=table",
        "deal=listen&game=train&opponents=2&rounds=1&top=6&pace=fast",
        "deal=listen&game=classic&opponents=1&pace=fast",
    ],
)
def test_a_round_is_heard_whole_in_order_and_without_noise(page, orca, host, fragment):
    turns, picks = [sit_down(page, orca, host, fragment)], 0
    while "Totals:" not in (latest := turns[-1][-1]):
        is_picking = bool(re.search(r"Your turn: pick an? \w+ for", latest))
        orca.press("1" if is_picking else "Return")
        turns.append(orca.until(CALLED))
        if is_picking:
            assert any(re.match(r"You (drew .*and )?played", said) for said in turns[-1])
            picks += 1
    asked = page.evaluate("asked")
    assert [said for said in orca.heard if said in asked] == asked
    assert (len(turns) > 5, picks > 0) == (True, True)
    assert [said for said in orca.heard if re.search(NOISE, said)] == []
    assert [said for turn in turns[:-1] for said in turn if "clickable" in said] == []


def test_letter_keys_reach_the_game_and_a_dialog_repeats_nothing(page, orca, host):
    sit_down(page, orca, host, f"deal=listen&{RULES}")
    orca.press("Return")
    orca.until(CALLED)
    orca.press("question")
    orca.until("Keys dialog")
    orca.press("Escape")
    heard = orca.until("Focus mode")
    orca.press("t")
    heard += orca.until(r"^\d+ tiles: ")
    assert [said for said in heard if "played" in said] == []


@pytest.mark.parametrize("game", TITLES)
def test_a_lesson_is_taken_by_ear(page, orca, host, game):
    sit_down(page, orca, host, f"learn&game={game}", "Step 1 of")
    for number, step in enumerate(steps := tutorial_for(game).steps, 1):
        orca.press("Return")
        if step.where:
            orca.until("It fits")
            orca.press("Return")
        orca.until("Well done" if number == len(steps) else f"Step {number + 1} of")
    orca.press("Tab")
    orca.until("Play .* push button")
    assert [said for said in orca.heard if re.search(NOISE, said)] == []


def test_the_start_screen_leads_by_tab_to_the_set_up_sheet(page, orca, host):
    sit_down(page, orca, host, "", "Play about")
    for name in ("Learn in", "Change the table"):
        orca.press("Tab")
        orca.until(name)
    orca.press("Return")
    orca.until("Your table")
