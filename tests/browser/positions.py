"""Just enough play to show that a page works, and that it has kept its place."""

from playwright.sync_api import expect

GAME = "deal=hosting&opponents=1&rounds=1&pace=instant"
MY_TURN = "body:is([data-phase=tile], [data-phase=stuck])"


def position(page):
    """The tiles in the hand and on the board, once it is the player's turn."""
    page.wait_for_selector(MY_TURN, state="attached")
    tiles = "nodes => nodes.map((node) => node.dataset.tile).sort()"
    return [page.locator(f"{part} [data-tile]").evaluate_all(tiles) for part in ("#hand", "#board")]


def make_a_move(page):
    """Play a tile, and return the position when the turn has come back."""
    page.wait_for_selector("body[data-phase=tile]", state="attached")
    tile = page.locator("#hand [data-playable]").first
    name = tile.get_attribute("data-tile")
    tile.click()
    page.locator("#board [data-target]").first.click()
    expect(page.locator(f'#board [data-tile="{name}"]')).to_be_attached()
    return position(page)
