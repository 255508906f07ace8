"""What the set-up sheet says of classic dominoes' presets and options."""

from chickenfoot.language import Phrase

PRESETS = {
    "standard": Phrase("Stuck? Draw until a tile fits."),
    "block": Phrase("No drawing. Stuck? You pass."),
    "fives": Phrase("Score when the ends make 5, 10, 15…"),
    "partners": Phrase("Block, two against two."),
    "partner-fives": Phrase("All Fives, two against two."),
    "jamaican": Phrase("Partners win rounds, not dots. The lightest hand wins a block."),
    "dominican": Phrase("Partners. A capicúa scores 25, and so does making everybody knock."),
    "puerto-rican": Phrase("Partners. Bonuses for early rounds, a capicúa and a chuchazo."),
    "cuban": Phrase("Partners, with ten tiles each from a double-9 set."),
}
OPTIONS = {
    "style": Phrase(
        "With no play you draw, or in Block you pass. In All Fives the ends score too."
    ),
    "partners": Phrase("Seats 1 and 3 play against seats 2 and 4."),
    "top": Phrase("The highest double in the set."),
    "hand_size": Phrase("How many tiles each player is dealt."),
    "target": Phrase("The first side with this many points wins the game."),
    "count": Phrase("Whose dots count. The difference takes off the winner’s own after a block."),
    "block": Phrase("When nobody can play, partners add up their dots, or each hand counts alone."),
    "lead": Phrase("Who lays the first tile of each later round."),
    "direction": Phrase("Which way the turns go round the table."),
    "scoring": Phrase(
        "Count dots, or count rounds to six. Six-love starts again once every side has one."
    ),
    "capicua": Phrase("For going out with a tile that is no double, and fits both ends."),
    "chuchazo": Phrase("For going out with the 0-0."),
    "all_pass": Phrase("For a tile after which the other three all pass. It needs four players."),
    "early_bonus": Phrase("The winners of rounds one to four get 100, 75, 50 and 25 more."),
}
