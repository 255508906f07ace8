"""The counts that are shown all over the table."""

from chickenfoot.language import Plural, tr_n

TILES = Plural("{count} tile", "{count} tiles")
POINTS = Plural("{count} point", "{count} points")
# For translators: points, where there is room for three letters.
PTS = Plural("{count} pt", "{count} pts")


def tiles_word(count: int) -> str:
    # For translators: it follows a count that is in bolder type.
    return f" {tr_n('tile', 'tiles', count)}"
