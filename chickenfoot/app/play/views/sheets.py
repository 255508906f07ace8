"""The score sheet, and the family's record."""

from collections.abc import Sequence

from chickenfoot.app.kit.html import Node, data_note, data_row, data_table, el
from chickenfoot.app.kit.names import shown_name
from chickenfoot.app.model.sight import Sight
from chickenfoot.app.model.tallies import Tally
from chickenfoot.games.words import WIPED
from chickenfoot.language import tr, tr_in


def score_sheet(sight: Sight) -> Node:
    words, sides, wipes, rows = sight.words, sight.table.sides, sight.wipes, []
    for index, (scores, bonuses) in enumerate(zip(sight.sheet, sight.bonuses, strict=True)):
        rows.append(data_row(words.round_name(index), sides.pick(scores)))
        for name, side, points in bonuses:
            cells = [el("td", str(points) * (n == side)) for n in range(len(sides))]
            head = el("th", tr("Of that: {bonus}", bonus=words.name_bonus(name)), scope="row")
            rows.append(el("tr.part", head, cells))
        rows += [data_note(WIPED(), 1 + len(sides))] * (index + 1 in wipes)
    if any(sight.seen.scored) and not sight.seen.outcome:
        so_far = tr("{round}, so far", round=words.round_name(sight.round_index))
        rows.append(data_row(so_far, sides.pick(sight.seen.scored)))
    totals = data_row(tr("Total"), sight.table.sides.pick(sight.totals))
    return data_table(tr("Score sheet"), [tr("Round"), *words.side_names], rows, totals)


def family_record(tallies: Sequence[Tally], *, is_whole: bool) -> list[Node]:
    rows = [data_row(shown_name(one.name), (one.games, one.wins)) for one in tallies]
    head = [
        tr("Name"),
        tr_in("matches", "Games") if is_whole else tr("Games, at least"),
        tr("Wins"),
    ]
    gap = tr("Some early games kept only their winners, so others who played them may be missing.")
    table = data_table(tr("Family record, in all games"), head, rows)
    return [table] if is_whole else [table, el("p.quiet.small", gap)]
