"""What is going on: the headline, the boneyard, tips, notes and the counter."""

from chickenfoot.app.kit import tiles
from chickenfoot.app.kit.html import Node, button, el, spoken
from chickenfoot.app.play import presenter
from chickenfoot.app.play.phase import ON_TURN, Phase
from chickenfoot.app.play.scene import Scene
from chickenfoot.coach.counter import count_unseen, numbers_lacked
from chickenfoot.engine import DRAW, Kind
from chickenfoot.language import tr
from chickenfoot.phrases import a_number


def status(scene: Scene, *, is_brief: bool) -> Node:
    sight, seen = scene.sight, scene.seen
    facts = [sight.round_title]
    if scene.plan and scene.selection.is_planning:
        joined, run = len(scene.plan.chain(scene.own_end)), len(scene.plan.run)
        facts = [tr("Run of {length}", length=run)]
        if 0 < joined < run:
            # For translators: this and the next follow "Run of 5 · ".
            facts.append(tr("broken after {length}", length=joined))
        elif joined < run:
            facts.append(tr("needs {number} first", number=a_number(scene.own_end)))
    elif scene.has_hand and any(sight.totals) and not (is_brief or scene.display.has_race):
        total, goal = scene.sight.totals[seen.seat], seen.rules.goal
        if goal:
            facts.append(tr("You: {total} of {goal}", total=total, goal=goal))
        else:
            facts.append(tr("Your total: {total}", total=total))
    if sight.delivery:
        facts[1:] = [sight.delivery]
    if sight.is_practice or sight.helped:
        facts.append(tr("practice") if sight.is_practice else tr("helped"))
    text = scene.words.round_headline(seen.outcome) if seen.outcome else presenter.status(scene)
    headline = el("p.headline", text, data_yours=scene.phase in ON_TURN)
    first, name = seen.first_tile(), scene.words.first_tile(seen)
    if scene.display.view != "list":
        first = None  # It matters only to the list, where it is in no row.
    center = first and tiles.lying(*first, role="img", aria_label=name, data_awaited=not seen.root)
    return el(
        "div.status",
        headline,
        el("p.facts", center, el("span", " · ".join(facts))),
        id="status",
    )


def end_sum(scene: Scene) -> Node | None:
    if not (rules := scene.seen.rules).sums_the_ends:
        return None
    ends = rules.end_sum(scene.seen.root, scene.seen.lines)
    is_scored = any(deed.effect(Kind.SCORED) for deed in scene.sight.deeds[-1:])
    label = [
        el("span", el("small", f"{tr('Ends')} "), str(sum(ends.parts))),
        el("small", "+".join(map(str, ends.parts)), aria_hidden="true"),
    ]
    return button(label, "read", "ends", "tally", id="end-sum", data_scored=is_scored)


def boneyard(scene: Scene, *, is_the_hook: bool) -> Node | None:
    """It answers to the hook `draw` only while no button does, so that the hook names one thing."""
    rules = scene.seen.rules
    if not (rules.keeps_a_boneyard or rules.left_over(len(scene.seen.hand_sizes))):
        return None
    count = scene.seen.boneyard_size
    is_wanted = scene.phase is Phase.STUCK and DRAW in scene.seen.legal_moves
    return el(
        "button.boneyard",
        el("span.heap", [el("i")] * min(count, 3)),
        el("small", f"{tr('Boneyard') if rules.draw_limit else tr('Not used')} "),
        el("b", str(count)),
        type="button",
        id="boneyard",
        data_action="draw" if is_the_hook else "boneyard",
        data_wanted=is_wanted,
    )


def note(scene: Scene, *, may_scroll: bool) -> Node | None:
    text = presenter.note(scene)
    return el("p.note", text, id="note", tabindex=0 if may_scroll else None) if text else None


def tip(text: str) -> Node:
    words = el("p", el("b", f"{tr('Tip:')} "), text)
    return el("div.tip", words, button(tr("Got it"), "tip", "on"), id="tip")


def counter(scene: Scene) -> Node:
    # For translators: these two are spoken with a number, as in "9: unseen 4, double still out".
    unseen, double_out = f": {tr('unseen')} ", f", {tr('double still out')}"
    cells = [
        el(
            "li",
            tiles.end_mark(count.number),
            spoken(unseen),
            el(
                "b",
                str(count.unseen),
                el("span", "*", aria_hidden="true") if count.double_out else None,
            ),
            spoken(double_out * count.double_out),
        )
        for count in count_unseen(scene.seen)
    ]
    legend = el("p", tr("Unseen tiles. * Its double is still out."), id="counter-legend")
    counts = el("ul", cells, aria_labelledby="counter-legend")
    return el("div.counter", counts, legend, _passes(scene), id="counter")


def _passes(scene: Scene) -> Node | None:
    words = scene.words
    if not scene.seen.rules.passes_tell:
        return None
    known = [
        el("span", el("b", f" {words.names[seat]} "), [*map(tiles.end_mark, numbers)])
        for seat, numbers in enumerate(numbers_lacked(scene.seen))
        if numbers and seat != scene.seen.seat
    ]
    return el(
        "div.passes", f"{words.passes_legend}:", known or f" {tr('nothing yet')}", id="passes"
    )
