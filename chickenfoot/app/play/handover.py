"""Whose hand this device shows, and when it may."""

from chickenfoot.app.model.sight import Sight

STILL_MS = 900  # A hidden hand is shown only once the whole device has been still for this long.


def viewer_after(sight: Sight) -> int | None:
    """`sight` is of a new position, with the hand that was showing before it."""
    seen, held = sight.seen, sight.held
    if len(held) == 1:
        return held[0]
    if seen.outcome:
        return None
    if sight.has_handovers:  # A hand is put away with its turn. The next has to be asked for.
        return seen.seat if seen.seat == seen.turn else None
    return seen.seat if seen.seat in held and seen.turn not in held else sight.next_person
