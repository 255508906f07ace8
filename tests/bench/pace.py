"""How long one person waits in a round at each game's default table, at the normal pace.

No clock is read. A wait is a timer that the controller asks the page for, or the time that a result
takes to rise. The computer players think during those timers. The person does the first thing on
offer, and never hurries anybody or finishes a round with one tap. What that tap would have saved,
on the first of the person's turns that it is offered on, is reported apart.
"""

from statistics import mean
from typing import NamedTuple

from chickenfoot.app.model.match import Match
from chickenfoot.app.model.settings import Settings
from chickenfoot.app.page.guard import RESULT_MS
from chickenfoot.engine import Kind
from chickenfoot.games import TITLES
from tests.app.tab import Tab
from tests.app.taps import ENDED, choices

DEALS = 200


class Cost(NamedTuple):
    """Of one round."""

    paused_ms: int
    taps: int
    turns: int
    own_turns: int
    chosen_turns: int
    before_the_offer: tuple[int, int] | None  # The pauses and taps up to Finish the round.


def cost_of(game, number, pace="normal"):
    match = Match.new(Settings().standard_table(game), f"pace-{number}")
    tab = Tab.at(match, pace=pace)
    played, paused, taps, chosen = tab.match.game.round, 0, 0, set()
    before_the_offer = None
    while tab.phase not in ENDED:
        if tab.phase == "wait":
            paused += (tab.reply["timer"] or {"after": 0})["after"]
        else:
            taps += 1
            if not before_the_offer and tab.all(data_action="finish"):
                before_the_offer = paused, taps
            if len(choices(tab.match.game)) > 1:
                chosen.add(len(turns_of(played)))
        tab.step()
    turns = turns_of(played)
    return Cost(paused, taps, len(turns), turns.count(0), len(chosen), before_the_offer)


def turns_of(played):
    return [event.seat for event in played.events if event.kind is Kind.TURN]


def savings(costs):
    saved = [
        (cost.paused_ms - before[0], cost.taps - before[1])
        for cost in costs
        if (before := cost.before_the_offer)
    ]
    told = f"offered in {len(saved)} of {len(costs)} rounds"
    if not saved:
        return told
    paused, taps = map(mean, zip(*saved, strict=True))
    return f"{told}, where it saves {paused / 1000:.1f} s of pauses and {taps:.1f} taps"


def main():
    for game, title in TITLES.items():
        costs = [cost_of(game, number) for number in range(DEALS)]
        paused, taps, turns, own, chosen = map(
            mean, zip(*(cost[:-1] for cost in costs), strict=True)
        )
        print(f"{title}: {turns:.1f} turns, {own:.1f} of them the person's, in {taps:.1f} taps")
        print(f"  The person has no choice in {1 - chosen / own:.0%} of their turns")
        print(
            f"  Pauses: {paused / 1000:.2f} s, or {paused / (turns - own):.0f} ms a computer's turn"
        )
        print(f"  With the result's rise: {(paused + RESULT_MS) / 1000:.2f} s")
        print(f"  Finish the round: {savings(costs)}", flush=True)
