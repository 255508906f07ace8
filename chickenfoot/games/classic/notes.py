"""What the set-up sheet says of classic dominoes' presets and options."""

PRESETS = {
    "standard": "Stuck? Draw until a tile fits.",
    "block": "No drawing. Stuck? You pass.",
    "fives": "Score when the ends make 5, 10, 15…",
    "partners": "Block, two against two.",
    "partner-fives": "All Fives, two against two.",
    "jamaican": "Partners win rounds, not dots. The lightest hand wins a block.",
    "dominican": "Partners. A capicúa scores 25, and so does making everybody knock.",
    "puerto-rican": "Partners. Bonuses for early rounds, a capicúa and a chuchazo.",
    "cuban": "Partners, with ten tiles each from a double-9 set.",
}
OPTIONS = {
    "style": "With no play you draw, or in Block you pass. In All Fives the ends score too.",
    "partners": "Seats 1 and 3 play against seats 2 and 4.",
    "top": "The highest double in the set.",
    "hand_size": "How many tiles each player is dealt.",
    "target": "The first side with this many points wins the game.",
    "count": "Whose dots count. The difference takes off the winner’s own after a block.",
    "block": "When nobody can play, partners add up their dots, or each hand counts alone.",
    "lead": "Who lays the first tile of each later round.",
    "direction": "Which way the turns go round the table.",
    "scoring": "Count dots, or count rounds to six. Six-love starts again once every side has one.",
    "capicua": "For going out with a tile that is no double, and fits both ends.",
    "chuchazo": "For going out with the 0-0.",
    "all_pass": "For a tile after which the other three all pass. It needs four players.",
    "early_bonus": "The winners of rounds one to four get 100, 75, 50 and 25 more.",
}
