"""Each level's own birds, and those for people. `site/birds.py` draws them."""

from typing import NamedTuple

from chickenfoot.language import Phrase

LEVEL_NAMES = {
    # For translators: the six levels, weakest first. Each names a level, and not a person.
    "easy": Phrase("Easy", context="level"),
    "casual": Phrase("Casual", context="level"),
    "normal": Phrase("Normal", context="level"),
    "skilled": Phrase("Skilled", context="level"),
    "strong": Phrase("Strong", context="level"),
    "expert": Phrase("Expert", context="level"),
}


class Flock(NamedTuple):
    species: str
    first_plume: int
    names: tuple[str, ...]  # Enough for the largest table.

    def portrait(self, name: str) -> str:
        """Its classes. A hen has a drawing of her own, and the others differ in their feathers."""
        if self.species == "hen":
            return name.lower()
        place = self.names.index(name)
        plume = (self.first_plume + place) % _PLUMES if place < _PLUMES else place + len(_SPECIES)
        return f"{self.species}.plume-{plume}"

    @property
    def title(self) -> str:
        return f"{self.names[0]} and the {self.species}s"

    @property
    def leader(self) -> str:
        return self.portrait(self.names[0])


_PLUMES = 8  # That a flock takes in turn. Then come people's, and the two for a table of ten.
_SPECIES = ("duck", "robin", "parrot", "owl")  # That people can be.
FLOCKS = {
    level: Flock(species, plume, tuple(names.split()))
    for level, species, plume, names in (
        ("easy", "duck", 0, "Dilly Button Waddle Pip Fluff Nibs Tiny Splash Puddle Bean"),
        ("casual", "robin", 1, "Coco Benny Dot Milo Sunny Fern Ollie Poppy Berry Toby"),
        ("normal", "hen", 0, "Hazel Rusty Pearl Ginger Clover Pepper Maple Olive Daisy Nutmeg"),
        ("skilled", "parrot", 5, "Kiwi Mango Rio Jade Tango Indigo Coral Zest Samba Lime"),
        ("strong", "hawk", 2, "Flint Storm Talon Blaze Arrow Ridge Gale Jet Slate Dash"),
        ("expert", "owl", 0, "Sage Merlin Luna Orion Willow Newton Athena Quill Vega Darwin"),
    )
}

_CHICKS = ("yellow", "blue", "pink", "green", "purple", "orange", "teal", "white")
# The portraits that people choose among, by the name that is stored. No computer player has one.
BIRDS = {f"{color} chick": f"chick-{number}" for number, color in enumerate(_CHICKS)} | {
    species: f"{species}.plume-{_PLUMES + number}" for number, species in enumerate(_SPECIES)
}
