"""What everybody is told when a seat changes hands."""

from chickenfoot.app.kit.names import isolated
from chickenfoot.app.model.ticket import HERE, Log
from chickenfoot.app.together import seats


def of_seats(old: Log, new: Log, device: str) -> dict[str, str]:
    """By person. The banner tells of a computer in this device's seat for as long as that lasts."""
    told = {}
    for seat, who in seats.rows(new):
        if not (who and who in old.people):
            continue
        was, now, name = old.people[who], new.people[who], isolated(seat.name)
        if (now.device, now.presence) == (was.device, was.presence):
            continue
        if now.device == device:
            told[who] = ""
        elif now.device != was.device:
            told[who] = f"{name}’s seat has moved to another device."
        elif now.presence == HERE:
            told[who] = f"{name} is back."
        else:
            told[who] = f"A computer is playing for {name}."
    return told
