"""The start screen and the set-up sheet in the page."""

import pytest

from tests.app.saved import new_match
from tests.browser import driver

SIZES = (driver.PHONE, (360, 740), driver.CHROMEBOOK, (768, 1024), (820, 1180), (1024, 768))


@pytest.mark.parametrize("matches", [(), (new_match(), new_match(game="train"))])
def test_both_are_whole_on_a_phone_a_tablet_and_a_chromebook(open_page, site_url, matches):
    page = open_page(storage_state=driver.state_at(site_url, *matches, place="start"))
    for size in SIZES:
        driver.resize(page, size)
        for game in ("foot", "train", "classic"):
            for step in (("game", game), ("setup",)):
                driver.act(page, *step)
                assert page.evaluate(driver.OUT_OF_SIGHT, "main :is(button, input, select)") == []
