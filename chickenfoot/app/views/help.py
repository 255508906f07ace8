"""The help, which describes the rules in force, and the list of keys."""

from chickenfoot.app.keys import LETTERS
from chickenfoot.app.views import tiles
from chickenfoot.app.views.html import Node, el
from chickenfoot.app.wording.phrases import counted, spelled
from chickenfoot.engine import Rules, full_set

_FIXED_KEYS = (
    ("← →", "Move along your hand, or among the glowing lines"),
    ("↑ ↓", "Jump between the tiles that fit"),
    ("Enter", "Take the tile or line; hurry the others; deal the next round"),
    ("Page ↑ ↓", "Scroll the list, a result or a dialog"),
    ("Esc", "Put the tile back"),
    ("1 to 9", "Pick a glowing line by its key"),
)
_TABLE_KEYS = (
    ("+ − 0", "Table view: zoom in, zoom out, fit"),
    ("Shift + arrows", "Table view: move the table"),
)


def rules_help(rules: Rules) -> list[Node]:
    top = rules.top
    example = el("div.pile", tiles.lying(top, 3), tiles.lying(3, 5), tiles.lying(5, 5))
    return [
        el(
            "p", "Get rid of your tiles. What you still hold counts against you. Lowest total wins."
        ),
        *_section("A round", _round(rules)),
        el(
            "figure", example, el("figcaption", "A line that ends in a double, and needs three 5s.")
        ),
        *_section("Scoring", _scoring(rules)),
        *_section("Reading the board", _BOARD),
        *_section("Playing a tile", _PLAYING),
        *_section("Playing well", _advice(rules)),
        *_section("Other tables", _OTHER_TABLES),
    ]


def keys_help() -> list[Node]:
    letters = [(key.upper(), shortcut.meaning) for key, shortcut in LETTERS.items()]
    rows = [
        el("div", el("dt", el("kbd", key)), el("dd", meaning))
        for key, meaning in (*_FIXED_KEYS, *letters, *_TABLE_KEYS)
    ]
    return [
        el("dl.keys", rows),
        el("p.quiet", "Single-character keys can be turned off in Settings."),
    ]


def _section(title: str, points: list[str]) -> list[Node]:
    return [el("h3", title), el("ul.prose", [el("li", point) for point in points if point])]


def _round(rules: Rules) -> list[str]:
    first, last = rules.centers[0], rules.centers[-1]
    centers = f"the {first}-{first}" + f", then each lower double down to {last}-{last}" * (
        last < first
    )
    return [
        f"The set is double-{rules.top}: {len(full_set(rules.top))} tiles. Each player gets "
        f"{rules.hand_size}, and the rest are the boneyard.",
        f"The game has {counted(rules.round_count, 'round')}. In the center goes {centers}.",
        "The center double is set aside before the shuffle. The lead moves on one seat each round."
        if rules.opening == "set-aside"
        else "The center double is shuffled in, and whoever holds it lays it. If nobody does, "
        "each player in turn draws until it is found.",
        "You play one tile a turn, and you must play if you can.",
        f"First come {spelled(rules.legs)} legs, each a tile that matches the center. After that, "
        "match either half of a tile to any open end.",
        "A double closes its line and makes a chicken foot. Its three toes must be filled, with "
        "tiles that match it, before anybody plays anywhere else.",
        "A double may be played even when too few tiles remain for its toes. "
        + (
            "The round then blocks, unless somebody goes out first."
            if rules.dead_foot == "block"
            else "Once all of that number are on the board, the empty toes are dropped."
        ),
        "If nothing fits, draw one tile. Play it if it fits, and otherwise pass. When the "
        "boneyard is empty, just pass.",
    ]


def _scoring(rules: Rules) -> list[str]:
    blank = f"The 0-0 counts {rules.double_blank}" if rules.double_blank else "So does the 0-0"
    return [
        "A round ends when somebody lays their last tile, or when the boneyard is empty and "
        "nobody can play.",
        f"Everyone adds up the dots left in their hand. A blank half counts nothing. {blank}.",
        "A tie for the lowest total goes to whoever scored zero in more rounds. If that is "
        "level too, the win is shared.",
    ]


def _advice(rules: Rules) -> list[str]:
    return [
        f"Shed the 0-0 early: it costs {rules.double_blank}." if rules.double_blank else "",
        "Play a double when you hold tiles for its toes. The others draw while you play.",
        "When an opponent is nearly out, shed your heaviest tiles.",
        f"Before playing a double, count what is left of its number. Each is on {rules.top + 1} "
        "tiles, the double included.",
    ]


_BOARD = [
    "The list gives each line a row. Legs have numbers, and toes add a letter: 3b is the second "
    "toe on leg 3. View lays the same tiles out as on a table.",
    "The round badge is the number that a line ends in. FOOT marks a line closed by a double, "
    "and NEED an empty leg or toe.",
    "+6 means six older tiles are not shown. Ringed tiles were played since your turn.",
    "Faces switches between dots and numbers.",
]
_PLAYING = [
    "Tiles that fit are raised and glow. Tap one, or drag it to a line.",
    "If it fits several lines, they glow. Tap one, or tap a number beside your hand.",
    "Tap anywhere to hurry the computer players. They see only what you see: their own tiles "
    "and the table.",
    "A hint, an undo or a replayed deal marks a game as helped, and it sets no best total. "
    "Taking back a slip before anyone else has moved is free.",
    "Every move is saved in this browser. Press ? for the keys.",
]
_OTHER_TABLES = [
    "Families differ on four legs or six, on how many tiles are dealt, and on much else. "
    "House rules, on the start screen, lets you play it your way.",
]
