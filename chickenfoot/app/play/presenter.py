"""Turns events and positions into words. It knows no rule."""

from collections.abc import Sequence

from chickenfoot.app.kit.effects import Effects
from chickenfoot.app.model import challenge
from chickenfoot.app.model.plan import Lie
from chickenfoot.app.model.sight import Sight
from chickenfoot.app.play import finish_words
from chickenfoot.app.play.phase import ENDED, Phase
from chickenfoot.app.play.scene import Scene
from chickenfoot.engine import DONE, DRAW, Deed, Kind, Move, Outcome, Tile
from chickenfoot.phrases import a_number, counted, listed, plural

_MOST_NAMED = 12  # A longer list of drawn tiles would push the board off a phone's screen.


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
        effects.say(finish_words.OFFER)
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
            verb = plural("fits", "fit", len(playable))
            effects.say(f"{counted(len(playable), 'tile')} {verb}: {_joined(playable)}.")
        if chain := scene.chain:
            effects.say(f"Lay puts down your run of {len(chain)}.")
        effects.say(scene.words.warning(seen))
        effects.say(_end_sum(scene))
        if sight.may_finish:
            effects.say(finish_words.OFFER_ON_TURN)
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
        advice = f"pick a tile with {wanted}" if scene.glowing else f"no spare has {wanted}"
        return f"Planning: {advice}"
    name = words.names[seen.turn]
    who = "Your turn" if seen.turn == words.you else f"{name}’s turn"
    if sight.may_finish and scene.phase in (Phase.STUCK, Phase.WAIT) and not scene.only_play:
        return finish_words.why(seen)
    if scene.phase is Phase.STUCK:
        return f"{who}: {words.stuck(seen)}"
    if scene.phase is Phase.HANDOVER:
        return f"Pass the device to {name}"
    if scene.sight.forced and scene.sight.forced.tile:
        return f"{who}: only {scene.sight.forced.tile} fits, so it plays itself"
    if scene.sight.forced:
        return f"{who}: nothing fits"
    if scene.phase is Phase.LINE:
        return f"{who}: pick {words.a_line} for {scene.selection.lifted}"
    if scene.phase is Phase.WAIT and any(move.tile for move in seen.legal_moves):
        return f"{who}: laying your run"
    if scene.phase is Phase.WAIT and DRAW in seen.legal_moves and seen.rules.draw_limit > 1:
        return f"{who}: drawing until a tile fits"
    if need := words.need(seen):
        return f"{who}: {need}"
    return f"{who}: pick a tile" if scene.phase is Phase.TILE else who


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
    move = scene.seen.history[step].move
    own = "stop" if move is DONE else str(move)
    if first.step == step and first.act and first.tile:
        has_labels = scene.display.has_labels
        where = scene.words.place(first.act.line, first.act.number, has_labels=has_labels)
        own = f"{first.tile} {where}"
    else:
        later.append(first)
    is_company = scene.sight.table.is_company
    gone = f"Taken back: {scene.words.names[first.seat]}’s" if is_company else "Undone: your"
    if plays := sum(deed.tile is not None for deed in later):
        return f"{gone} {own}, and {counted(plays, 'tile')} played after it."
    return f"{gone} {own}."


def read_out(scene: Scene, topic: str) -> str:
    sight, seen = scene.sight, scene.seen
    match topic:
        case "ends":
            return f"{scene.words.open_ends(seen)} {_end_sum(scene)}".strip()
        case "hand" if scene.hand:
            hand = f"{counted(len(scene.hand), 'tile')}: {_joined(scene.hand)}."
            if scene.plan and scene.plan.run:
                run, spares = map(_as_they_lie, scene.plan)
                hand = f"Your run: {run}. Spares: {spares or 'none'}."
            return f"{hand} Fitting: {_joined(scene.playable)}." if scene.playable else hand
        case "hand":
            return "No hand shows."
        case "counts":
            sizes = zip(scene.words.names, seen.hand_sizes, strict=True)
            counts = ", ".join(f"{name} {size}" for name, size in sizes)
            return f"Tiles: {counts}. Boneyard: {seen.boneyard_size}."
        case "scores":
            return f"{sight.round_title}. {totals(sight)}"
    return " ".join(tell(scene, sight.last_lap())) or "Nobody has moved yet."


def place_in_plan(scene: Scene, tile: Tile) -> str:
    assert scene.plan
    (run, spares), place = scene.plan, scene.hand.index(tile)
    lie = _as_they_lie([(run + spares)[place]])
    if place >= len(run):
        return f"{lie} is spare {place - len(run) + 1} of {len(spares)}."
    joins = "joins" if scene.plan.couplings(scene.own_end)[place] else "does not join"
    before = "the one before" if place else f"your {scene.words.line_noun}"
    return f"{lie} is tile {place + 1} of {len(run)} in your run, and {joins} {before}."


def totals(sight: Sight) -> str:
    words = sight.words
    pairs = zip(words.side_names, sight.table.sides.pick(sight.totals), strict=True)
    return f"Totals: {', '.join(f'{name} ' + counted(n, 'point') for name, n in pairs)}."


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
    return [margin.capitalize()] * bool(margin)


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
    misses = listed(missed) if len(missed) <= _MOST_NAMED else f"the {len(missed)} tiles marked new"
    if not fits and fits_now:
        return f"Earlier you drew {misses}, and passed."
    if not fits:
        return f"You drew {misses}, which did not fit." if misses else ""
    if misses:
        return f"You drew {misses}, which did not fit, and then {tiles[-1]}, which fits."
    return f"You drew {tiles[-1]}, and it fits."


def _as_they_lie(lies: Sequence[Lie]) -> str:
    return ", ".join(f"{left}-{right}" for left, right in lies)


def _joined(tiles: list[Tile]) -> str:
    return ", ".join(map(str, tiles))
