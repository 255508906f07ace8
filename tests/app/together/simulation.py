"""An evening at a shared table, from a seed: whole apps, a bad network, and restless people.

`python -m tests.app.together.simulation N [FIRST]` runs N of them, and prints what they met.
"""

import sys
import traceback
from collections import Counter
from contextlib import ExitStack
from itertools import groupby
from random import Random
from unittest.mock import patch

from chickenfoot.app.model.slots import Slot
from chickenfoot.app.model.ticket import HERE
from chickenfoot.app.storage.saves import moves_texts
from chickenfoot.app.together import messages, replay, seats
from chickenfoot.app.together.joining import Joining
from chickenfoot.app.together.log import last_chooser
from chickenfoot.games import create_bot
from tests.app.together import simulated_people as people
from tests.app.together.simulated_device import Browser, Watched, chosen, has
from tests.app.together.simulated_network import Network, Weather
from tests.app.together.simulated_troubles import MOST_TABS, Troubles

# A link's rules, and the numbers of seats to try them with.
TABLES = (
    ("top=6&rounds=2&hand_size=4&legs=4", (2, 3, 4)),
    ("game=train&top=6&rounds=2&hand_size=5&first_turn=chain", (2, 3, 4)),
    ("game=classic&style=fives&target=50&hand_size=4", (2, 3)),
    ("top=9&rounds=1&hand_size=4&opening=holder&dead_foot=close", (5, 6, 7, 8)),
    ("game=train&top=9&rounds=1&hand_size=3&opening=holder", (4, 6, 8)),
    ("game=classic&style=block&partners=on&target=50&count=all&top=9&hand_size=3", (4,)),
    ("top=6&rounds=3&hand_size=3&legs=4&double_blank=0", (2,)),
    ("game=train&top=9&rounds=1&hand_size=9&first_turn=chain", (2, 3)),
    ("game=classic&style=draw&target=50&count=all&hand_size=6", (3, 4)),
    ("game=train&top=9&rounds=1&hand_size=3&doubles=anywhere&draws=until", (3, 9, 10)),
    ("game=classic&preset=dominican&target=50&hand_size=4", (4,)),
)
NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo")
DAYS = ("2026-12-25", "2026-12-26", "2001-01-01", "2040-02-29")
TROUBLED_TICKS, MOST_TICKS = 220, 6000
QUIET_TICKS = 30  # Longer than any carrier waits before it publishes.


class Evening:
    def __init__(self, seed, *, is_calm=False):
        self.random = random = Random(seed)
        self.seed, self.is_calm, self.seen = seed, is_calm, Counter()
        self.rules, sizes = TABLES[seed % len(TABLES)]
        others = random.choices("ppppecn", k=random.choice(sizes) - 2)
        self.seats = "p" + "".join(random.sample(["p", *others], len(others) + 1))
        self.games = random.choice([1, 2]) if len(self.seats) < 5 else 1
        self.releases = ["r1"] if is_calm or random.random() < 0.65 else ["r1", "r2"]
        weather = Weather() if is_calm else Weather(random.choice([1, 3, 8]), 0.08, 0.08, 0.04)
        self.network = Network(random, self.seen, random.randint(1, 3), weather)
        self.network.on_accepted = self._note_accepted
        self.tabs, self.running, self.accepted, self._read = [], None, set(), set()
        self.is_healed, self._clock, self._deals = False, 0.0, set()

    def run(self):
        """Raises AssertionError if a promise is broken. Returns what happened, and how often."""
        with ExitStack() as stack:
            for name, stand_in in {
                "os.urandom": Random(f"codes {self.seed}").randbytes,
                "chickenfoot.app.kit.slices.perf_counter": self._read_clock,
                "chickenfoot.app.table.referee.create_bot": self._create_bot,
            }.items():
                stack.enter_context(patch(name, stand_in))
            self._gather()
            if not self.is_calm:
                self._have_trouble()
                self._heal()
                self._come_to_rest()
            self._play_to_the_end()
            self._come_to_rest()
            self._check_the_end()
            if self.is_calm:
                self._check_the_traffic()
        return self.seen

    def tabs_of(self, browser):
        return [tab for tab in self.tabs if tab.browser is browser]

    @property
    def seated(self):
        return [tab for tab in self.tabs if tab.member and tab.member.match]

    # The parts of the evening.

    def _gather(self):
        link = f"together&seats={self.seats}&{self.rules}"
        host = self.open(self.browser(), link)
        self.invitation = host.invitation.partition("#")[2]
        self.slot = Slot(host.screen.game, "shared")
        guests = self.seats.count("p") - 1
        if guests > 1 and self.random.random() < 0.4:
            host.join("Kit")
            guests -= 1
        latecomers = not self.is_calm and guests < MOST_TABS - 1 and self.random.random() < 0.3
        for _ in range(guests + latecomers):
            self.open(self.browser(), self.invitation)

    def _have_trouble(self):
        troubles = Troubles(self)
        faults = troubles.weights()
        for _ in range(self.random.randint(TROUBLED_TICKS // 4, TROUBLED_TICKS)):
            awake = [tab for tab in self.tabs if tab.browser.wakes_at <= self.network.now]
            if awake and self.random.random() < 0.25:
                (fault,) = self.random.choices([*faults], [*faults.values()])
                self.seen[fault.__name__] += bool(fault(self.random.choice(awake)))
            self._tick()
            for tab in awake:
                if tab not in self.tabs or (luck := self.random.random()) > 0.55:
                    continue
                if luck < 0.15 and tab.is_mid_turn:
                    self.seen["reload in mid-turn"] += troubles.reload(tab)
                elif luck < 0.08:
                    people.fidget(tab, self.random)
                else:
                    self._let_go_on(tab)
        if self.seed % 2 == 0:
            self.seen["vanish"] += troubles.vanish(self.random.choice(self.seated or self.tabs))

    def _heal(self):
        """A socket that has lost something is one that will be opened again."""
        self.network.weather, self.is_healed = Weather(), True
        while not self.network.is_idle:
            self._tick()
        for tab in self.tabs:
            tab.browser.relays, tab.browser.wakes_at = self.all_relays, 0
            tab.hang_up()
            while tab.is_alone or not tab.screen.line or tab.controller.state.dialog:
                people.go_on(tab, self.random)

    def _come_to_rest(self):
        """Promise 1. Nobody touches a thing, except to end a turn, which is told as a whole."""
        quiet = 0
        for _ in range(MOST_TICKS):
            before = len(self.network.published), [len(tab.posts) for tab in self.tabs]
            self._tick()
            for tab in filter(lambda tab: tab.is_mid_turn, self.tabs):
                self._let_go_on(tab)
            is_still = before == (len(self.network.published), [len(t.posts) for t in self.tabs])
            is_idle = self.network.is_idle and not any(tab.is_busy for tab in self.tabs)
            if (quiet := (quiet + 1) * (is_still and is_idle)) > QUIET_TICKS:
                break
        else:
            raise AssertionError("promise 1: the devices never come to rest")
        seated = self.seated
        assert all(tab.log == seated[0].log for tab in seated), "promise 1: the logs differ"
        assert len({tab.order["message"] for tab in seated}) <= 1, "promise 1: messages differ"
        assert {tab.link for tab in seated} <= {"sent"}, "promise 1: one is still sending"
        positions = {}
        for tab in filter(lambda tab: tab.is_at_the_table, seated):
            moves = moves_texts(tab.match.game)
            known = positions.setdefault((tab.match.id, len(moves)), moves)
            assert moves == known, "promise 1: the positions differ"

    def _play_to_the_end(self):
        """Promise 4. Whoever is still here sees to the seats of those who are not."""
        idle = 0
        for _ in range(MOST_TICKS):
            self._tick()
            has_acted = sum(map(self._let_go_on, self.tabs))
            idle = 0 if has_acted or any(tab.is_busy for tab in self.tabs) else idle + 1
            if idle > QUIET_TICKS:
                at_the_table = [tab for tab in self.tabs if tab.is_at_the_table]
                if at_the_table and all(tab.phase == "game-over" for tab in at_the_table):
                    return
                assert not self.is_calm, "promise 1: the devices wait for each other"
                assert self._fill_a_gap(), "promise 1: the devices wait for each other"
                idle = 0
        raise AssertionError("promise 4: the game never ends")

    def _fill_a_gap(self):
        if not any(tab.log for tab in self.tabs):  # The host left before any relay had the table.
            self.tabs.clear()
            self.network.stored = [{} for _ in self.network.stored]
            self._gather()
            return True
        tab = next((one for one in self.tabs if one.is_at_the_table), None)
        tab = tab or next(one for one in [*self.seated, *self.tabs] if one.log)
        log, here = tab.log, [one.member.device for one in self.seated]
        if not log.games and seats.free(log):
            return self.open(self.browser(), self.invitation)
        if isinstance(tab.screen, Joining):
            return people.change_a_seat(tab, self.random, "claim")
        for _, who in seats.rows(log):
            if who and log.people[who].presence == HERE and log.people[who].device not in here:
                tab.act("players").tap("stand-in", who).tap("confirm")
                self.seen["went on without somebody"] += 1
                return True
        return False

    def _check_the_end(self):
        playing = [tab for tab in self.tabs if tab.is_at_the_table]
        ends = [
            (tab.match.id, moves_texts(tab.match.game), tab.match.game.outcome) for tab in playing
        ]
        assert all(end == ends[0] for end in ends), "promise 1: the results differ"
        games = playing[0].log.games
        for tab in self.seated:
            lost = [one for one in tab.browser.sent if not any(has(game, one) for game in games)]
            assert not lost, "promise 2: a move that was shown as sent is lost without a word"
        for tab in self.tabs:
            counted = tab.counted()
            assert tab.browser.ended.keys() <= counted.keys(), "a result is not counted"
            if tab in playing:
                assert counted.get(ends[0][0]) == ends[0][1], "the record has another result"
            first = tab.browser.ended.get(playing[0].match.id)
            self.seen["results that were overruled"] += first not in (None, ends[0][2])
        self.seen.update([self.slot.game, f"tabs at the end: {len(self.tabs)}"])
        self.seen["played again"] += len(games) > 1
        self.seen["two releases"] += len(playing[0].log.releases) > 1
        final = {choice for game in games for choice in chosen(game)}
        self.seen["moves on a fork"] += len(self.accepted - final)
        starts, places = Counter(number for number, _ in self._deals), Counter()
        places.update(person.place for person in playing[0].log.people.values())
        self.seen["racing joins"] += max(places.values()) > 1
        self.seen["racing Starts"] += starts[1] > 1
        self.seen["racing Play agains"] += starts[2] > 1

    def _check_the_traffic(self):
        """Sitting down, dealing, and calling a slow reader to the next round aside."""

        def chooser(message):
            games = messages.read(message).games
            has_a_choice = games and ":" in "".join(games[-1].moves[-1:])
            return last_chooser(games[-1]) if has_a_choice else None

        turns = sum(map(_turns_with_a_choice, self.tabs[0].log.games))
        own = (chooser(one["message"]) in t.match.held for t in self.tabs for one in t.own_posts)
        assert sum(own) == turns, "there is not one post for each person's turn"
        events = sum(chooser(message) is not None for _, message in self.network.published)
        # Two seats' turns on one device can be quick enough to share one.
        assert events <= turns, "there is more than one event for each person's turn"
        assert not self.seen["moves on a fork"], "a calm game has gone two ways"
        self.seen["calm turns"] += turns

    # Time, and what differs between devices.

    def _tick(self):
        self.network.tick()
        for tab in self.random.sample(self.tabs, len(self.tabs)):
            if tab.browser.wakes_at <= self.network.now:
                tab.tick()

    def _let_go_on(self, tab):
        has_acted = people.go_on(tab, self.random)
        if has_acted and tab.is_at_the_table:
            self.seen["two seats on a device"] += len(tab.match.held) > 1
            self.seen["turns of several moves"] += tab.is_mid_turn
        return has_acted

    def _read_clock(self):
        self._clock += self.running.step_seconds
        self.seen["slow thoughts"] += self.running.step_seconds > 0
        return self._clock

    def _create_bot(self, level, seed):
        is_later = self.running.release == "r2"
        return create_bot("easy", seed=seed + 1) if is_later else create_bot(level, seed=seed)

    def _note_accepted(self, message):
        if message not in self._read:
            self._read.add(message)
            for game in messages.read(message).games:
                self.accepted.update(chosen(game))
                self._deals.add((game.number, game.next_code))

    @property
    def all_relays(self):
        return [*range(len(self.network.stored))]

    def browser(self):
        pick = self.random.choice
        clock = pick(DAYS), pick([1, 1, 0.1, 3]), pick([0, 0, 0.4])
        name = pick(NAMES) if not self.is_calm else NAMES[len(self.tabs)]
        return Browser(name, pick(self.releases), *clock, self.all_relays)

    def open(self, browser, link="", **start):
        pace = self.random.choice(["instant", "instant", "fast", "normal"])
        self.tabs.append(
            tab := Watched(self, browser, link and f"{link}&pace={pace}&view=list", **start)
        )
        if link:
            tab.choose(
                **{name: self.random.choice(["on", "off"]) for name in ("confirm", "auto_draw")}
            )
        return tab

    def close(self, tab):
        tab.hang_up()
        self.tabs.remove(tab)


def _turns_with_a_choice(game):
    return sum(
        any(":" in entry for _, entry in turn)
        for played, text in zip(replay.replayed(game).rounds, game.moves, strict=False)
        for _, turn in groupby(
            zip(played.history, text.split(), strict=True), lambda one: one[0].seat
        )
    )


def main(count, first=0):
    seen, failed = Counter(), []
    for seed in range(first, first + count):
        try:
            seen += Evening(seed, is_calm=seed % 10 == 9).run()
        except Exception:
            failed.append(seed)
            print(f"Seed {seed}:", traceback.format_exc(limit=-3), flush=True)
    print(*(f"{times:9} {name}" for name, times in sorted(seen.items())), sep="\n")
    print(f"{count} evenings, and these failed: {failed}" if failed else f"{count} evenings held.")
    return bool(failed)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
