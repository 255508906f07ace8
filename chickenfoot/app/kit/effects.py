"""Things for the page to do once, besides drawing the view."""

from typing import Any


class Effects:
    def __init__(self) -> None:
        self._asked: dict[str, Any] = {}

    def say(self, text: str) -> None:
        """Announce to a screen reader, after whatever was said before."""
        if text:
            self._asked.setdefault("announce", []).append(text)

    def forget(self) -> None:
        """Clear earlier announcements from the page, since they can name a person's tiles."""
        self._asked["forget"] = True

    def reveal(self, ids: list[str]) -> None:
        """Scroll elements into view. When not all fit, the first of the latest call come first."""
        self._asked["reveal"] = ids + self._asked.get("reveal", [])

    def ask(self, effect: str, value: object = True) -> None:
        """`web/js/effects.js` lists the effects and their values."""
        self._asked[effect] = value

    def take(self) -> dict[str, Any]:
        asked, self._asked = self._asked, {}
        return asked

    def put_back(self, taken: dict[str, Any]) -> None:
        """Ask again for what the page did not do, ahead of anything asked since."""
        said = taken.get("announce", []) + self._asked.get("announce", [])
        self._asked = taken | self._asked | ({"announce": said} if said else {})
