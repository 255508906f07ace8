"""A tab with its carrier and its clock. Each of its replies is held to the promises."""

import json
import re
from collections import Counter
from dataclasses import dataclass, field
from functools import lru_cache

from chickenfoot.app.storage.saves import moves_texts, open_past
from chickenfoot.app.together.table import SharedTable
from tests.app.tab import Tab
from tests.app.together.devices import Device
from tests.app.together.simulated_network import FINISHING, TICK_MS, Carrier

_TILE = re.compile(r"(?<![\d-])\d{1,2}-\d{1,2}(?![\d-])|(?<=-)\d{1,2}-\d{1,2}(?=\")")
# A reaction's id, a rule, and a round that the score sheet names by its double.
_NOT_TILES = re.compile(r'"said-[^"]*"|0-0 (?:scores|counts)|"row"}, \["(\d+)-\1"')
_NOT_SHOWN = ("post", "farewell", "aside", "download")


@lru_cache(maxsize=32)
def _tiles_in(text):
    return {*_TILE.findall(_NOT_TILES.sub("", text))}


def chosen(game):
    """Each move that a person chose, with its deal and all the moves before it."""
    so_far = []
    for text in game.moves:
        so_far.append("deal")
        for entry in text.split():
            seat, _, move = entry.rpartition(":")
            so_far.append(move)
            if seat:
                yield game.number, game.table, game.code, int(seat), " ".join(so_far)


def has(game, choice):
    number, table, code, _, moves = choice
    played = " ".join(re.sub(r"\d:", "", " deal ".join(["", *game.moves])).split())
    is_that_deal = (number, table, code) == (game.number, game.table, game.code)
    return is_that_deal and f"{played} ".startswith(f"{moves} ")


@dataclass(eq=False)
class Browser:
    """What outlasts a reload, and is the same for two tabs."""

    name: str
    release: str
    today: str
    haste: float  # How early or late its timers fire.
    step_seconds: float  # How long each step of a computer player's thought takes it.
    relays: list[int]  # Those that it reaches.
    store: dict[str, str] = field(default_factory=dict)
    wakes_at: int = 0
    sent: list[tuple] = field(default_factory=list)  # Shown as sent, and not as taken back.
    ended: dict[str, object] = field(default_factory=dict)  # The first result shown, by game.


class Watched(Device):
    def __init__(self, world, browser, fragment="", **start):
        self.world, self.browser = world, browser
        self.carrier, self.timer, self._closes_at = None, None, 0
        self._viewer = self._last_sent = self._drawn = None
        self.has_revealed, self.synced = False, dict(browser.store)
        options = {"release": browser.release, "today": browser.today}
        super().__init__(browser.store, fragment, **options, **start)

    @property
    def screen(self):
        return self.controller.state.screen

    @property
    def is_at_the_table(self):
        return isinstance(self.screen, SharedTable)

    @property
    def is_mid_turn(self):
        return self.is_at_the_table and self.screen.player.is_mid_turn

    @property
    def is_alone(self):
        return bool(self.member and not self.member.invitation.relays)

    def send(self, kind, **event):
        self.world.running = self.browser
        posts, said = len(self.posts), len(self.said)
        self.has_revealed = event.get("action") == "reveal" or kind == "key" or self.has_revealed
        super().send(kind, **event)
        for order in self.posts[posts:]:
            if self.carrier and self.carrier.order["id"] == order["id"]:
                self.carrier.post(order)
            else:
                self.hang_up()
                self.carrier = Carrier(self.world.network, order)
        while self.asides:
            self.carrier.aside(self.asides.pop())
        self._keep_time()
        if kind not in ("stored", "loaded"):
            self._watch(self.said[said:])
        return self

    def hang_up(self):
        if self.carrier:
            self.carrier.reach([])

    def tick(self):
        now, carrier = self.world.network.now, self.carrier
        if self.synced != self.store:
            self.synced = dict(self.store)
            if len(self.world.tabs_of(self.browser)) > 1:
                self.sync()
        if carrier:
            carrier.reach(self.browser.relays)
            is_owed = carrier.deliver()
            if self.link:
                self._closes_at = now + FINISHING
                if report := carrier.report():
                    self.send("post", **report)
            elif not is_owed or now > self._closes_at:
                self.hang_up()
                self.carrier = None
        if self.timer and self.timer[1] <= now:
            name, self.timer = self.timer[0], None
            self.send("timer", id=name)
        for _ in range(3):
            if self.reply["hasWork"]:
                self.send("work")

    def _keep_time(self):
        timer = self.reply["timer"]
        if not (timer and self.timer and timer["id"] == self.timer[0]):
            ticks = timer and timer["after"] * self.browser.haste / TICK_MS
            self.timer = timer and (timer["id"], self.world.network.now + ticks)

    def _watch(self, said):
        effects = {name: one for name, one in self.effects.items() if name not in _NOT_SHOWN}
        self.effects = {name: one for name, one in self.effects.items() if name == "download"}
        if self.view is not self._drawn:
            self._drawn, self.shown = self.view, json.dumps(self.view, ensure_ascii=False)
        member, view = self.member, self.shown
        if member and member.log:
            self._watch_codes(view + json.dumps(effects))
        if member and member.match and self.screen.line:
            self._watch_moves(view)
            self._watch_tiles(view, json.dumps([said, effects], ensure_ascii=False))
        if self.is_at_the_table and self.phase == "game-over":
            self.browser.ended.setdefault(self.match.id, self.match.game.outcome)
        self.has_revealed = False

    def _watch_codes(self, text):
        log, match = self.log, self.member.match
        codes = [log.lobby.code, *(code for g in log.games for code in (g.code, g.next_code))]
        over = [game.code for game in log.games if game.is_over]
        over += [match.game.code] if match and match.game.is_over else []
        told = [code for code in codes if code in text and code not in over]
        assert not told, "promise 3: a deal's code is shown before its game is over"

    def _watch_moves(self, view):
        browser, seen = self.browser, self.world.seen
        if self.is_at_the_table and "Move sent" in view and self.member.game != self._last_sent:
            self._last_sent = self.member.game
            *_, choice = chosen(self.member.game)
            assert choice in self.world.accepted, "promise 2: no relay has a move shown as sent"
            if choice not in browser.sent:
                browser.sent.append(choice)
                seen["sent"] += 1
        if "has been taken back" in view:
            alert, games = self.alert, self.log.games
            for choice in [one for one in browser.sent if not any(has(g, one) for g in games)]:
                if choice[1].names()[choice[3]] in alert:
                    browser.sent.remove(choice)
                    seen["sent, and then overruled"] += 1

    def _watch_tiles(self, view, told):
        """A device with several seats may show one hand, and only once it has been asked for."""
        played, own = self.member.match.game.round, self._own_seats()
        viewer = self.screen.player.viewer if self.is_at_the_table else None
        is_asked_for = viewer in (None, self._viewer) or self.has_revealed
        assert len(own) < 2 or is_asked_for, "promise 3: a hand has come up by itself"
        for text, seats in (view, {viewer}), (told, {viewer, self._viewer}):
            hands = (hand for seat, hand in enumerate(played.hands) if seat not in seats & own)
            hidden = {str(tile) for pile in (*hands, played.boneyard) for tile in pile}
            hidden -= {str(played.rules.opener(played.deal))}  # It is called for by name.
            named = _tiles_in(text)
            assert played.is_over or not named & hidden, f"promise 3: {named & hidden} got out"
            self.world.seen["tiles looked at"] += len(named)
        self._viewer = viewer

    def _own_seats(self):
        member, people = self.member, self.log.people
        seated = enumerate(member.game.people if member.ticket.number else ())
        return {seat for seat, who in seated if who and people[who].device == member.device}

    def counted(self):
        """The moves of each game in the record that a new tab would find."""
        entries = dict(self.store)
        entries.pop(f"chickenfoot:{self.world.slot}", None)  # Opening that would count it.
        record = Tab(entries).profile.stats(self.world.slot.game)
        games = {past.id: open_past(past) for past in record.past}
        assert record.games == len(games), "a game is counted twice"
        won = Counter(one.table.names()[s] for one in games.values() for s in one.game.winners())
        assert won == sum((Counter(dict(one.names)) for one in record.tables.values()), Counter())
        return {name: moves_texts(one.game) for name, one in games.items()}
