"""Just enough play to show that a page works, and that it has kept its place."""

from playwright.sync_api import expect

from tests.browser.driver import next_view, phase, play_until, settle

GAME = "deal=porch&opponents=1&rounds=1&pace=instant"
# For tests that only need a game to end.
SHORT_GAME = f"{GAME}&top=6&legs=4&hand_size=6&dead_foot=close"


def position(page):
    """The tiles in the hand and on the board, once it is the player's turn."""
    assert settle(page) in ("tile", "stuck"), page.inner_text("body")
    tiles = "nodes => nodes.map((node) => node.dataset.tile).sort()"
    return [page.locator(f"{part} [data-tile]").evaluate_all(tiles) for part in ("#hand", "#board")]


def make_a_move(page):
    """Play a tile, and return the position when the turn has come back."""
    position(page)
    play_until(page, "tile")
    tile = page.locator("#hand [data-playable]").first
    name = tile.get_attribute("data-tile")
    with next_view(page):
        tile.click()
    if phase(page) == "line":
        page.locator("#board [data-target]").first.click()
    expect(page.locator(f'#board [data-tile="{name}"]')).to_be_attached()
    return position(page)
