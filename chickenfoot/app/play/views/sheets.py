"""The score sheet, and the family's record."""

from collections.abc import Sequence

from chickenfoot.app.kit.html import Node, data_row, data_table, el
from chickenfoot.app.model.sight import Sight
from chickenfoot.app.model.tallies import Tally


def score_sheet(sight: Sight) -> Node:
    words = sight.words
    sheet = {words.round_name(index): scores for index, scores in enumerate(sight.sheet)}
    if any(sight.seen.scored) and not sight.seen.outcome:
        sheet[f"{words.round_name(sight.round_index)}, so far"] = sight.seen.scored
    rows = [data_row(name, sight.table.sides.pick(scores)) for name, scores in sheet.items()]
    totals = data_row("Total", sight.table.sides.pick(sight.totals))
    return data_table("Score sheet", ["Round", *words.side_names], rows, totals)


def family_record(tallies: Sequence[Tally], *, is_whole: bool) -> list[Node]:
    rows = [data_row(one.name, (one.games, one.wins)) for one in tallies]
    head = ["Name", "Games" if is_whole else "Games, at least", "Wins"]
    gap = "Some early games kept only their winners, so others who played them may be missing."
    table = data_table("Family record, in all games", head, rows)
    return [table] if is_whole else [table, el("p.quiet.small", gap)]
