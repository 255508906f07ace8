"""The levels of Mexican Train. `bench ladder` measures their steps and their ratings."""

from chickenfoot.bots.levels import Knack, Ladder, Scale
from chickenfoot.games.countdown.ladder import weight

LADDER = Ladder(easy=Knack(-0.15), casual=Knack(1.5), skilled=Knack(2.35), strong=Knack(2.7))
RATINGS = {
    "easy": 804,
    "casual": 1170,
    "normal": 1500,
    "skilled": 1575,
    "strong": 1648,
    "expert": 1753,
}
SCALE = Scale(RATINGS, weight)
