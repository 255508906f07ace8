"""What goes wrong in a simulated evening."""

from chickenfoot.app.together.joining import Joining
from tests.app.together import simulated_people as people
from tests.app.together.simulated_device import Watched

MOST_TABS = 8


class Troubles:
    """Each is given a tab, and returns whether it happened."""

    def __init__(self, evening):
        self.evening, self.random = evening, evening.random

    def weights(self):
        return {
            self.cut_off: 5,
            self.split: 2,
            self.reconnect: 8,
            self.sleep: 3,
            self.reload: 5,
            self.open_a_second_tab: 1,
            self.import_a_backup: 1,
            self.bring_another_device: 1,
            self.claim: 3,
            self.stand_in: 3,
            self.go_home: 1,
            self.finish_alone: 0.5,
            self.leave: 0.5,
            self.vanish: 0.3,
        }

    def cut_off(self, tab):
        tab.browser.relays = self.random.sample(
            self.evening.all_relays, len(self.evening.all_relays) // 2
        )
        return True

    def split(self, _):
        for tab in self.evening.tabs:
            tab.browser.relays = [self.random.choice(self.evening.all_relays)]
        return len({tab.browser.relays[0] for tab in self.evening.tabs}) > 1

    def reconnect(self, tab):
        tab.browser.relays = self.evening.all_relays
        tab.hang_up()
        return True

    def sleep(self, tab):
        tab.browser.wakes_at = self.evening.network.now + self.random.choice([5, 20, 80])
        for one in self.evening.tabs_of(tab.browser):
            one.hang_up()
        return True

    def reload(self, tab):
        self.evening.close(tab)
        if self.random.random() < 0.2:
            tab.browser.release = self.evening.releases[-1]
        self.evening.tabs.append(
            Watched(self.evening, tab.browser, tab.fragment, tab=tab.view["tab"])
        )
        return True

    def open_a_second_tab(self, tab):
        return len(self.evening.tabs) < MOST_TABS and self.evening.open(tab.browser)

    def import_a_backup(self, tab):
        if len(self.evening.tabs) >= MOST_TABS or tab not in self.evening.seated:
            return False
        backup = tab.act("export").effects.pop("download")["text"]
        return self.evening.open(self.evening.browser()).import_file(backup.encode()).tap("confirm")

    def bring_another_device(self, _):
        return len(self.evening.tabs) < MOST_TABS and self.evening.open(
            self.evening.browser(), self.evening.invitation
        )

    def claim(self, tab):
        waiting = [one for one in self.evening.tabs if isinstance(one.screen, Joining)]
        tab = next(
            (one for one in waiting if one.browser.wakes_at <= self.evening.network.now), tab
        )
        return self._take_unheard(tab, "claim")

    def stand_in(self, tab):
        return self._take_unheard(tab, "stand-in")

    def _take_unheard(self, tab, action):
        """Half of the time, whoever had the seat is on other relays, or none, and plays on."""
        before = tab.log if tab.member else None
        if not people.change_a_seat(tab, self.random, action):
            return False
        if tab.member and self.random.random() < 0.5:
            moved = [was.device for who, was in before.people.items() if was != tab.log.people[who]]
            apart = [
                one for one in self.evening.seated if one is not tab and one.member.device in moved
            ]
            for other in self.evening.tabs:
                other.browser.relays = self.evening.all_relays[1:] if other in apart else [0]
        return True

    def go_home(self, tab):
        return not tab.controller.state.question and tab.act("home")

    def finish_alone(self, tab):
        if not tab.is_at_the_table or tab.controller.state.dialog:
            return False
        tab.browser.sent.clear()
        return people.tap_any(tab.act("alone"), self.random, "part")

    def leave(self, tab):
        if tab not in self.evening.seated or not tab.screen.line or tab.controller.state.dialog:
            return False
        tab.browser.sent.clear()
        return tab.act("leave").tap("confirm")

    def vanish(self, tab):
        if len(self.evening.tabs) < 2:
            return False
        self.evening.close(tab)
        return True
