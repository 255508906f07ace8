"""Turns events and positions into words. It knows no rule."""

from collections.abc import Sequence

from chickenfoot.app.kit.effects import Effects
from chickenfoot.app.model import challenge
from chickenfoot.app.model.plan import Lie
from chickenfoot.app.model.sight import Sight
from chickenfoot.app.play import finish_words
from chickenfoot.app.play.phase import ENDED, Phase
from chickenfoot.app.play.scene import Scene
from chickenfoot.engine import DONE, DRAW, PASS, Deed, Kind, Move, Outcome, Tile
from chickenfoot.language import Phrase, Plural, tr, tr_n
from chickenfoot.phrases import POINTS, TILES, a_number, capitalized, listed

_MOST_NAMED = 12  # A longer list of drawn tiles would push the board off a phone's screen.
_FITTING = Plural("{count} tile fits: {tiles}.", "{count} tiles fit: {tiles}.")
# By whether the tile is the first, and whether it joins.
_IN_THE_RUN = {
    (True, True): Phrase("{tile} is tile {place} of {all} in your run, and joins your train."),
    (True, False): Phrase(
        "{tile} is tile {place} of {all} in your run, and does not join your train."
    ),
    (False, True): Phrase("{tile} is tile {place} of {all} in your run, and joins the one before."),
    (False, False): Phrase(
        "{tile} is tile {place} of {all} in your run, and does not join the one before."
    ),
}


def present_move(sight: Sight, move: Move, effects: Effects, *, has_labels: bool) -> None:
    """Tell the move that has just been made, and bring it into view."""
    deed, words = sight.deeds[-1], sight.words
    if sight.finished_from is not None:
        for sentence in finish_words.what_followed(sight, has_labels=has_labels):
            effects.say(sentence)
        return
    if move is DRAW and (tile := deed.drew[-1]):
        effects.say(_drawn([tile], fits=_can_play_drawn(sight, deed)))
        effects.reveal([f"hand-{tile}"])
    if deed.act or sight.seen.outcome:
        effects.say(words.tell(deed, has_labels=has_labels))
    for event in deed.effects:
        effects.say(words.remark(event))
    if sight.is_finish_new and sight.awaited != sight.seen.seat:  # Or it is told with the turn.
        effects.say(finish_words.why(sight.seen))
        effects.say(finish_words.OFFER())
    if move.tile:
        effects.reveal([f"line-{move.line}"])


def present_position(scene: Scene, effects: Effects) -> None:
    """Call on whoever is next, or tell the result."""
    sight, seen, playable = scene.sight, scene.seen, scene.playable
    effects.ask("focus", "turn" if scene.has_hand and not seen.outcome else "always")
    effects.say(status(scene))
    if seen.outcome:
        if sight.outcome:
            effects.say(" ".join(f"{part}." for part in _standing(sight, sight.outcome)))
        effects.say(scene.words.round_reason(seen, seen.outcome))
        effects.say(scene.words.twist(seen))
        effects.say(sting(sight))
        effects.say(totals(sight))
        effects.say(challenge_news(sight))
    elif scene.has_hand:
        if len(scene.sight.drawn_unasked) > (0 if len(sight.held) > 1 else 1):
            effects.say(_drawn_note(scene))
        if playable:
            effects.say(_FITTING(len(playable), tiles=_joined(playable)))
        if chain := scene.chain:
            effects.say(tr("Lay puts down your run of {length}.", length=len(chain)))
        effects.say(scene.words.warning(seen))
        effects.say(_end_sum(scene))
        if sight.may_finish:
            effects.say(finish_words.OFFER_ON_TURN())
    if not seen.outcome:
        reveal_choices(scene, effects)


def reveal_choices(scene: Scene, effects: Effects) -> None:
    """Or, while no hand shows, the last plays."""
    if not scene.has_hand:
        plays = (deed.act for deed in reversed(scene.news) if deed.tile)
        effects.reveal([f"line-{act.line}" for act in plays if act])
        return
    tile, line = (
        (scene.selection.lifted, scene.selection.line) if scene.selection.lifted else (None, None)
    )
    if scene.selection.hinted and not tile:
        tile, line = scene.selection.hinted.tile, scene.selection.hinted.line
    lines = [line] if line else [waiting.label for waiting in scene.seen.waiting()]
    tiles = [tile] if tile else scene.playable
    effects.reveal([*(f"line-{label}" for label in lines), *(f"hand-{tile}" for tile in tiles)])


def status(scene: Scene) -> str:
    sight, seen, words = scene.sight, scene.seen, scene.words
    if sight.outcome:
        return words.game_headline(sight.outcome)
    if seen.outcome:
        return words.round_headline(seen.outcome)
    if scene.plan and scene.selection.is_planning:
        wanted = a_number(scene.plan.tips(scene.own_end)[-1])
        if scene.glowing:
            # For translators: {number} has its article, as in "a 9".
            return tr("Planning: pick a tile with {number}", number=wanted)
        return tr("Planning: no spare has {number}", number=wanted)
    if sight.may_finish and scene.phase in (Phase.STUCK, Phase.WAIT) and not scene.only_play:
        return finish_words.why(seen)
    name = words.names[seen.turn]
    if scene.phase is Phase.HANDOVER:
        return tr("Pass the device to {name}", name=name)
    turn = tr("Your turn") if seen.turn == words.you else tr("{name}’s turn", name=name)
    return f"{turn}: {task}" if (task := _task(scene)) else turn


def _task(scene: Scene) -> str:
    """What the turn calls for, as a clause."""
    seen, words, forced = scene.seen, scene.words, scene.sight.forced
    if scene.phase is Phase.STUCK:
        return words.stuck(seen)
    if forced and forced.tile:
        # For translators: this and the next few follow "Your turn: " or "Ann’s turn: ".
        return tr("only {tile} fits, so it plays itself", tile=forced.tile)
    if forced:
        return tr("nothing fits")
    if scene.phase is Phase.LINE:
        return words.lines.pick(tile=scene.selection.lifted)
    if scene.phase is Phase.WAIT and any(move.tile for move in seen.legal_moves):
        return tr("laying your run")
    if scene.phase is Phase.WAIT and DRAW in seen.legal_moves and seen.rules.draw_limit > 1:
        return tr("drawing until a tile fits")
    return words.need(seen) or tr("pick a tile") * (scene.phase is Phase.TILE)


def note(scene: Scene) -> str:
    """What stands below the board."""
    if scene.selection.note or scene.phase in ENDED:
        return scene.selection.note
    dropped = (deed.effect(Kind.DROPPED) for deed in scene.sight.last_lap())
    remarks = (scene.words.remark(event) for event in dropped if event)
    return f"{_drawn_note(scene)} {scene.words.warning(scene.seen) or next(remarks, '')}".strip()


def tell(scene: Scene, deeds: list[Deed]) -> list[str]:
    return scene.words.tell_all(deeds, has_labels=scene.display.has_labels)


def undone(scene: Scene, step: int) -> str:
    """What going back to just before `step` takes off the table."""
    first, *later = (deed for deed in scene.sight.deeds if deed.step >= step)
    words, is_company = scene.words, scene.sight.table.is_company
    name = words.names[first.seat]
    if first.step == step and first.act and (tile := first.tile):
        where = words.place(first.act.line, first.act.number, has_labels=scene.display.has_labels)
        if is_company:
            # For translators: a {move} that is taken back. {where} is as in "on a 9".
            move = tr("{name}’s {tile} {where}", name=name, tile=tile, where=where)
        else:
            # For translators: a {move} that is undone. {where} is as in "on a 9".
            move = tr("your {tile} {where}", tile=tile, where=where)
    else:
        later.append(first)
        # For translators: the choice to end a turn. No draw or pass can be taken back in company.
        move = tr("{name}’s stop", name=name) if is_company else _own_move(scene, step)
    plays = sum(deed.tile is not None for deed in later)
    if not plays:
        return (
            tr("Taken back: {move}.", move=move) if is_company else tr("Undone: {move}.", move=move)
        )
    if is_company:
        return tr_n(
            "Taken back: {move}, and {count} tile played after it.",
            "Taken back: {move}, and {count} tiles played after it.",
            plays,
            move=move,
        )
    return tr_n(
        "Undone: {move}, and {count} tile played after it.",
        "Undone: {move}, and {count} tiles played after it.",
        plays,
        move=move,
    )


def _own_move(scene: Scene, step: int) -> str:
    """One that laid no tile."""
    move = scene.seen.history[step].move
    if move is PASS:
        return tr("your knock") if scene.words.knocks else tr("your pass")
    return tr("your stop") if move is DONE else tr("your draw")


def read_out(scene: Scene, topic: str) -> str:
    sight, seen = scene.sight, scene.seen
    match topic:
        case "ends":
            return f"{scene.words.open_ends(seen)} {_end_sum(scene)}".strip()
        case "hand" if scene.hand:
            hand = f"{TILES(len(scene.hand))}: {_joined(scene.hand)}."
            if scene.plan and scene.plan.run:
                run, spares = map(_as_they_lie, scene.plan)
                hand = tr("Your run: {run}. Spares: none.", run=run)
                if spares:
                    hand = tr("Your run: {run}. Spares: {spares}.", run=run, spares=spares)
            fitting = tr("Fitting: {tiles}.", tiles=_joined(scene.playable))
            return f"{hand} {fitting}" if scene.playable else hand
        case "hand":
            return tr("No hand shows.")
        case "counts":
            sizes = zip(scene.words.names, seen.hand_sizes, strict=True)
            counts = ", ".join(f"{name} {size}" for name, size in sizes)
            return tr("Tiles: {counts}. Boneyard: {size}.", counts=counts, size=seen.boneyard_size)
        case "scores":
            return f"{sight.round_title}. {totals(sight)}"
    return " ".join(tell(scene, sight.last_lap())) or tr("Nobody has moved yet.")


def place_in_plan(scene: Scene, tile: Tile) -> str:
    assert scene.plan
    (run, spares), place = scene.plan, scene.hand.index(tile)
    lie = _as_they_lie([(run + spares)[place]])
    if place >= len(run):
        place -= len(run)
        return tr("{tile} is spare {place} of {all}.", tile=lie, place=place + 1, all=len(spares))
    told = _IN_THE_RUN[place == 0, scene.plan.couplings(scene.own_end)[place]]
    return told(tile=lie, place=place + 1, all=len(run))


def totals(sight: Sight) -> str:
    words = sight.words
    pairs = zip(words.side_names, sight.table.sides.pick(sight.totals), strict=True)
    return tr("Totals: {totals}.", totals=", ".join(f"{who} {POINTS(n)}" for who, n in pairs))


def sting(sight: Sight) -> str:
    return "" if sight.caught is None else sight.words.sting(sight.caught)


def challenge_news(sight: Sight) -> str:
    is_over = bool(sight.outcome)
    return challenge.news(sight.table.rules, sight.card, sight.challenges, is_over=is_over)


def _end_sum(scene: Scene) -> str:
    return scene.words.end_sum(scene.seen.rules.end_sum(scene.seen.root, scene.seen.lines).parts)


def _standing(sight: Sight, outcome: Outcome) -> list[str]:
    """The verdict, less the headline that has just been said."""
    title, margin = sight.words.verdict(outcome)
    if title != sight.words.game_headline(outcome):
        return [title, margin]
    return [capitalized(margin)] * bool(margin)


def _can_play_drawn(sight: Sight, deed: Deed) -> bool:
    return not deed.act and any(move.tile for move in sight.seen.legal_moves)


def _drawn_note(scene: Scene) -> str:
    """What became of the tiles that the viewer has just drawn."""
    last, tiles = scene.own_last, [*scene.sight.drawn_unasked]
    if not last:
        return ""
    if not tiles and (not last.act or last.is_pass):
        tiles = [tile for tile in last.drew if tile]
    fits_now = any(move.tile in tiles for move in scene.seen.legal_moves)
    return _drawn(tiles, fits=_can_play_drawn(scene.sight, last), fits_now=fits_now)


def _drawn(tiles: list[Tile], *, fits: bool, fits_now: bool = False) -> str:
    """Only the last of them can have fitted."""
    missed = [str(tile) for tile in tiles[: -1 if fits else None]]
    misses, count = listed(missed), len(missed)
    if count > _MOST_NAMED:
        # For translators: it stands for a long list, as the {tiles} of the next few.
        misses = tr_n("the {count} tile marked new", "the {count} tiles marked new", count)
    if not missed:
        return tr("You drew {tile}, and it fits.", tile=tiles[-1]) if fits else ""
    if fits:
        return tr_n(
            "You drew {tiles}, which did not fit, and then {tile}, which fits.",
            "You drew {tiles}, which did not fit, and then {tile}, which fits.",
            count,
            tiles=misses,
            tile=tiles[-1],
        )
    if fits_now:
        return tr_n(
            "Earlier you drew {tiles}, and passed.",
            "Earlier you drew {tiles}, and passed.",
            count,
            tiles=misses,
        )
    return tr_n(
        "You drew {tiles}, which did not fit.",
        "You drew {tiles}, which did not fit.",
        count,
        tiles=misses,
    )


def _as_they_lie(lies: Sequence[Lie]) -> str:
    return ", ".join(f"{left}-{right}" for left, right in lies)


def _joined(tiles: list[Tile]) -> str:
    return ", ".join(map(str, tiles))
