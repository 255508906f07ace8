"""What everybody is told when a seat changes hands."""

from chickenfoot.app.kit.names import isolated
from chickenfoot.app.model.ticket import HERE, Log
from chickenfoot.app.together import seats

KEPT = 2  # The most that wait to be read.


def of_seats(old: Log, new: Log, device: str) -> list[str]:
    """The banner tells of a computer in this device's own seat, for as long as that lasts."""
    told = []
    for seat, who in seats.rows(new):
        if not (who and who in old.people):
            continue
        was, now, name = old.people[who], new.people[who], isolated(seat.name)
        if now.device != was.device and now.device != device:
            told.append(f"{name}’s seat has moved to another device.")
        elif now.presence != was.presence and now.device != device:
            is_back = now.presence == HERE
            told.append(f"{name} is back." if is_back else f"A computer is playing for {name}.")
    return told
