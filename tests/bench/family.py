"""The taps in a round for four people on one device."""

from statistics import mean

from chickenfoot.games import TITLES
from tests.app.tab import Tab
from tests.app.taps import count_taps, step_at_once, step_patiently

DEALS = 20


def main():
    for game, title in TITLES.items():
        links = [f"deal=family-{number}&seats=pppp&game={game}" for number in range(DEALS)]
        for way, step in (("at once", step_at_once), ("after Take back", step_patiently)):
            rounds = [count_taps(Tab(fragment=link), step) for link in links]
            taps = [sum(count for count, _ in turns) for turns in rounds]
            told = f"{mean(taps):.0f} taps ({min(taps)} to {max(taps)})"
            print(f"{title}, looking {way}: {mean(map(len, rounds)):.0f} turns, {told}")
