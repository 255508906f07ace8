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
_TITLES = {
    # For translators: a level's computer players. {name} is their leader.
    "duck": Phrase("{name} and the ducks"),
    "robin": Phrase("{name} and the robins"),
    "hen": Phrase("{name} and the hens"),
    "parrot": Phrase("{name} and the parrots"),
    "hawk": Phrase("{name} and the hawks"),
    "owl": Phrase("{name} and the owls"),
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
        return _TITLES[self.species](name=self.names[0])

    @property
    def leader(self) -> str:
        return self.portrait(self.names[0])


_PLUMES = 8  # That a flock takes in turn. Then come people's, and the two for a table of ten.
# The birds that people can be, by the name that is stored.
_CHICKS = {
    "yellow chick": Phrase("yellow chick"),
    "blue chick": Phrase("blue chick"),
    "pink chick": Phrase("pink chick"),
    "green chick": Phrase("green chick"),
    "purple chick": Phrase("purple chick"),
    "orange chick": Phrase("orange chick"),
    "teal chick": Phrase("teal chick"),
    "white chick": Phrase("white chick"),
}
_SPECIES = {
    "duck": Phrase("duck"),
    "robin": Phrase("robin"),
    "parrot": Phrase("parrot"),
    "owl": Phrase("owl"),
}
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

# The portraits that people choose among, by the name that is stored. No computer player has one.
BIRDS = {chick: f"chick-{number}" for number, chick in enumerate(_CHICKS)} | {
    species: f"{species}.plume-{_PLUMES + number}" for number, species in enumerate(_SPECIES)
}


def bird_name(key: str) -> str:
    """What is shown for one of `BIRDS`."""
    return (_CHICKS | _SPECIES)[key]()
