"""Keeps localStorage in step with what this tab wants there, and yields to other tabs' writes."""

from typing import TypedDict

from chickenfoot.engine import new_code

PREFIX = "chickenfoot:"
SET_ASIDE = "set-aside:"


class Write(TypedDict):
    key: str
    replaces: str | None  # The page writes only if this is still what is stored.
    text: str


class Store:
    def __init__(self, order: tuple[str, ...]) -> None:
        self._order = order
        self._stored: dict[str, str] = {}
        self._wanted: dict[str, str] = {}
        self._frozen: set[str] = set()

    def copy(self) -> "Store":
        twin = Store(self._order)
        twin._stored, twin._wanted = self._stored.copy(), self._wanted.copy()
        twin._frozen = self._frozen.copy()
        return twin

    def stored(self, name: str) -> str | None:
        return self._stored.get(name)

    def put(self, name: str, text: str) -> None:
        self._wanted[name] = text

    def has(self, name: str) -> bool:
        return name in self._wanted

    def is_saved(self, name: str) -> bool:
        return self._wanted.get(name) == self._stored.get(name)

    @property
    def has_frozen(self) -> bool:
        return bool(self._frozen)

    def freeze(self, name: str) -> None:
        """Write nothing under `name` for as long as its present text is there."""
        self._frozen.add(name)

    def set_aside(self, name: str) -> None:
        """Copy the text under `name` to a key of its own before anything replaces it."""
        if self._stored[name] not in self.set_aside_texts().values():
            self._wanted[f"{SET_ASIDE}{name}:{new_code()}"] = self._stored[name]

    def set_aside_texts(self) -> dict[str, str]:
        return {name: text for name, text in self._wanted.items() if name.startswith(SET_ASIDE)}

    def writes(self) -> list[Write]:
        """What is still to be written. The page writes all of it or none."""
        return [
            Write(key=PREFIX + name, replaces=self._stored.get(name), text=self._wanted[name])
            for name in (*self.set_aside_texts(), *self._order)
            if name in self._wanted and name not in self._frozen and not self.is_saved(name)
        ]

    def written(self, writes: list[Write]) -> None:
        for write in writes:
            self._stored[write["key"].removeprefix(PREFIX)] = write["text"]

    def sync(self, entries: dict[str, str]) -> list[str]:
        """Take in what storage really holds. Returns the names that somebody else has written.

        Their text wins. A name that has vanished is not among them: it is written again.
        """
        known = self._stored
        self._stored = {key.removeprefix(PREFIX): text for key, text in entries.items()}
        foreign = [
            name
            for name, text in self._stored.items()
            if text not in (known.get(name), self._wanted.get(name))
        ]
        self._wanted |= {name: self._stored[name] for name in foreign}
        self._frozen = {name for name in self._frozen if name in self._stored} - {*foreign}
        return [name for name in self._order if name in foreign]
