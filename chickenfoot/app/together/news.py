"""What everybody is told when a seat changes hands."""

from collections.abc import Callable
from functools import partial

from chickenfoot.app.model.ticket import HERE, Log
from chickenfoot.app.together import seats
from chickenfoot.language import Phrase

ByPerson = dict[str, Callable[[], str] | None]

_MOVED = Phrase("{name}’s seat has moved to another device.")
_BACK = Phrase("{name} is back.")
_AWAY = Phrase("A computer is playing for {name}.")


def of_seats(old: Log, new: Log, device: str) -> ByPerson:
    """The banner tells of a computer in this device's seat for as long as that lasts."""
    told: ByPerson = {}
    for _, who in seats.rows(new):
        if not (who and who in old.people):
            continue
        was, now = old.people[who], new.people[who]
        if (now.device, now.presence) == (was.device, was.presence):
            continue
        if now.device == device:
            told[who] = None
        elif now.device != was.device:
            told[who] = partial(_say, _MOVED, new, who)
        elif now.presence == HERE:
            told[who] = partial(_say, _BACK, new, who)
        else:
            told[who] = partial(_say, _AWAY, new, who)
    return told


def _say(phrase: Phrase, log: Log, who: str) -> str:
    return phrase(name=seats.shown_names(log)[who])
