"""The other players. All that is shown of them, their moods too, comes from what anyone can see."""

from typing import Any

from chickenfoot.app.kit import tiles
from chickenfoot.app.kit.html import Node, el, spoken
from chickenfoot.app.play.scene import Scene
from chickenfoot.app.play.views.fitting import CROWDED, PACKED
from chickenfoot.engine import Deed, Tile
from chickenfoot.games.words import Words
from chickenfoot.language import tr, tr_in, worded_cache
from chickenfoot.phrases import PTS, TILES, tiles_word

_PLACES = {1: ["across"], 2: ["left", "right"], 3: ["left", "across", "right"]}


def others(scene: Scene, *, is_round: bool, has_corners: bool = False) -> Node:
    sight, seen, table = scene.sight, scene.seen, scene.sight.table
    partners = {*scene.sight.table.sides.of(scene.outlook)} - {scene.outlook}
    birds, has_points = table.birds(), _has_points(scene)
    places = _PLACES[len(scene.others)] if is_round else [""] * len(scene.others)
    seats = [
        _seat(
            scene.words,
            seat,
            birds[seat],
            seen.hand_sizes[seat],
            sight.totals[seat] if has_points else None,
            sight.last_deed(seat),
            seat == seen.turn and not seen.outcome,
            seat in partners,
            bool(sight.deeds) and sight.deeds[-1].seat == seat,
            place,
            has_corners or place == "across",
        )
        for seat, place in zip(scene.others, places, strict=True)
    ]
    kind = "ul.circle" if is_round else "ul.seats"
    crowd = {"data_crowded": len(seats) > CROWDED, "data_packed": len(seats) > PACKED}
    return el(kind, seats, id="seats", data_points=has_points, **crowd)


def _has_points(scene: Scene) -> bool:
    """Not before anybody has scored, nor where the race shows them."""
    return any(scene.sight.totals) and not scene.display.has_race


def own(scene: Scene) -> Node | None:
    """Beside the hand, where there is room."""
    if not scene.has_hand:
        return None
    seat, held = scene.seen.seat, len(scene.hand)
    facts = [TILES(held), *[PTS(scene.sight.totals[seat])] * _has_points(scene)]
    return el(
        "div.you",
        tiles.bird(scene.sight.table.birds()[seat], _mood(scene.words, scene.own_last, held)),
        el("b.name", scene.words.names[seat]),
        el("span", " · ".join(facts)),
        id="you",
    )


@worded_cache(32)
def _seat(
    words: Words[Any],
    seat: int,
    bird: str,
    held: int,
    total: int | None,
    deed: Deed | None,
    is_to_move: bool,
    is_partner: bool,
    was_last: bool,
    place: str,
    is_flat: bool,
) -> Node:
    call = tr("Last tile!") if held == 1 else was_last and deed and words.quip(deed)
    tag = call or tr("Partner") * is_partner
    if is_partner and held == 1:
        tag = tr("Partner: last tile!")
    return el(
        "li.seat",
        tiles.bird(bird, _mood(words, deed, held)),
        el("b.name", words.names[seat], spoken(f" ({tr('partner')})") if is_partner else None),
        el(
            "span.tiles",
            el("span.backs", style=f"--held:{held}"),
            el("b", str(held)),
            spoken(tiles_word(held)),
        ),
        None if total is None else el("span.points", PTS(total)),
        _last_play(words, deed, is_captioned=is_flat),
        el("span.call", tag, aria_hidden=not call and "true") if tag else None,
        id=f"seat-{seat}",
        aria_current="true" if is_to_move else None,
        data_last=held == 1 and not is_partner,
        data_partner=is_partner,
        data_place=place or None,
        data_flat=is_flat,
    )


def _last_play(words: Words[Any], deed: Deed | None, *, is_captioned: bool) -> Node:
    drawn = len(deed.drew) if deed else 0
    # For translators: these follow another player's name, with room for about eight letters.
    drew = tr_in("seat", "drew") * bool(drawn)
    if not (deed and deed.act):
        return el("span.deed", tr_in("seat", "drew {tiles}", tiles=drawn) if drawn > 1 else drew)
    first = spoken(f"{drew}, ") if drawn else None
    if tile := deed.tile:
        met = tile.high if deed.act.number is None else deed.act.number
        played = f"{tr_in('seat', 'played')} "
        caption = el("small", played) if is_captioned else spoken(played)
        return el("span.deed", first, caption, _shown(tile, met))
    passed = tr_in("seat", "knocked") if words.knocks else tr_in("seat", "passed")
    return el("span.deed", first, passed if deed.is_pass else tr_in("seat", "stopped"))


def _shown(tile: Tile, near: int) -> Node:
    return tiles.lying(near, tile.other(near), role="img", aria_label=tile)


def _mood(words: Words[Any], deed: Deed | None, held: int) -> str:
    if held <= 1 or (deed and deed.tile and words.quip(deed)):
        return "glad"
    return "glum" if deed and deed.is_pass else ""
