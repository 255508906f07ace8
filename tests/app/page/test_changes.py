import json
import subprocess
from itertools import pairwise
from pathlib import Path

import pytest

from chickenfoot.app.kit.html import el
from chickenfoot.app.page.changes import text_changes, tree_changes
from tests.app.tab import Tab

RESTORE = """
import { text } from "node:stream/consumers";
import { restore } from "./web/js/restore.js";
const pairs = JSON.parse(await text(process.stdin));
console.log(JSON.stringify(pairs.map(([short, old]) => restore(short, old))));
"""


def test_an_unchanged_child_is_sent_as_its_old_place():
    first, second = el("p", "one", id="first"), el("p", "two", id="second")
    old = el("div", first, second, el("ul", el("li", "a"), el("li", "b")))
    new = el("div", second, "text", el("ul", el("li", "a"), el("li", "c")))
    assert tree_changes(new, old) == ("div", {}, [1, "text", ("ul", {}, [0, el("li", "c")])])


@pytest.mark.parametrize("view", ["list", "table"])
def test_the_page_restores_every_view_of_a_round(view):
    tab = Tab(fragment=f"deal=abridged&opponents=3&pace=instant&view={view}")
    roots = [el("div"), tab.view["root"]]
    while tab.phase != "round-over":
        roots.append(tab.step().view["root"])
    roots += [tab.act(action).view["root"] for action in ("menu", "close", "next-round")]
    pairs = [(tree_changes(new, old), old) for old, new in pairwise(roots)]

    restored = subprocess.check_output(
        ["node", "--input-type=module", "--eval", RESTORE],
        input=json.dumps(pairs).encode(),
        cwd=Path(__file__).parents[3],
    )
    assert json.loads(restored) == roots[1:]
    assert len(json.dumps([short for short, _ in pairs])) < len(json.dumps(roots)) / 2


def test_a_save_is_sent_as_the_parts_that_changed():
    assert text_changes("a,2,long,,x", "a,1,long,") == [0, "2", 0, 0, "x"]
    assert text_changes("a", "a,b") == [0]
