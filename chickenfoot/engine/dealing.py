"""Shuffling, cutting and checking the tiles of a round."""

from collections.abc import Sequence

from chickenfoot.engine.deal import Deal
from chickenfoot.engine.outcome import Past
from chickenfoot.engine.rules import GameRules
from chickenfoot.engine.tiles import Tile
from chickenfoot.language import tr


def shuffle(code: str, rules: GameRules, index: int) -> tuple[Tile, ...]:
    """The tiles for round `index` of the game that `code` names.

    Shared links and the daily deal depend on this never changing, so it uses only what Python
    promises to keep: the version 2 seeder and `random()`.
    """
    from random import Random  # A start that resumes a game never needs it.

    source = Random(0)
    source.seed(f"{rules.salt}/{index}/{code}".encode(errors="surrogatepass"), version=2)
    tiles = rules.tiles_to_deal(rules.center(index))
    for last in range(len(tiles) - 1, 0, -1):
        pick = int(source.random() * (last + 1))
        tiles[last], tiles[pick] = tiles[pick], tiles[last]
    return tuple(tiles)


def cut(
    tiles: Sequence[Tile], rules: GameRules, players: int, index: int, past: Past | None = None
) -> Deal:
    """Round `index` of a game, from shuffled tiles."""
    size = rules.tiles_each(players)
    hands = tuple(tuple(tiles[seat * size : (seat + 1) * size]) for seat in range(players))
    boneyard = tuple(tiles[players * size :])
    first = rules.leader(index, players, past or Past())
    return Deal(rules.center(index), hands, boneyard, first)


def check(deal: Deal, rules: GameRules) -> None:
    """Refuse a deal that a shuffle under `rules` could not have made."""
    rules.check_table(len(deal.hands))
    rules.check_start(deal)
    wanted = set(rules.tiles_to_deal(deal.center))
    missing = wanted.difference(tiles := deal.tiles)
    if len(tiles) + len(missing) != len(wanted):
        raise ValueError(_about_the_extra(tiles, wanted, rules.set_aside(deal.center), rules.top))
    size = rules.tiles_each(len(deal.hands))
    for seat, hand in enumerate(deal.hands):
        if len(hand) != size:
            raise ValueError(
                tr(
                    "seat {seat} is dealt {held} tiles, but hand_size is {size}",
                    seat=seat,
                    held=len(hand),
                    size=size,
                )
            )
    if missing:
        raise ValueError(
            tr(
                "the deal lacks {lacking} of the tiles, {tile} first",
                lacking=len(missing),
                tile=min(missing),
            )
        )


def _about_the_extra(tiles: list[Tile], wanted: set[Tile], aside: Tile | None, top: int) -> str:
    tile = next(tile for tile in tiles if tile not in wanted or tiles.count(tile) > 1)
    if tile in wanted:
        return tr("{tile} is dealt twice", tile=tile)
    if tile == aside:
        return tr("{tile} is the center double, which is set aside", tile=tile)
    return tr("{tile} is not in a double-{top} set", tile=tile, top=top)
