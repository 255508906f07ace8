"""What a build leaves in its folder."""

import base64
import gzip
import re

import pytest

from chickenfoot.site.bundle import assemble, parts, publish
from tests.building import RELAYS


def single_file_asset(dist, name):
    page = (dist / "chickenfoot.html").read_text(encoding="utf-8")
    return gzip.decompress(base64.b64decode(re.search(f'id="asset-{name}"[^>]*>([^<]*)', page)[1]))


def test_sizes_are_within_their_budgets(dist):
    def gzipped(*paths):
        return sum(len(gzip.compress(path.read_bytes(), compresslevel=6)) for path in paths)

    start_screen = dist / "site" / "index.html"
    assert gzipped(start_screen) <= 60_000
    assert gzipped(start_screen, *(dist / "site" / "assets").iterdir()) <= 4_100_000
    assert (dist / "chickenfoot.html").stat().st_size <= 5_500_000


@pytest.mark.parametrize("path", ["site/index.html", "chickenfoot.html"])
def test_the_policy_is_strict(dist, path):
    page = (dist / path).read_text(encoding="utf-8")
    policy = re.search('http-equiv="Content-Security-Policy" content="([^"]*)"', page)[1]
    assert policy.startswith("default-src 'none';")
    rules = {name: set(sources) for name, *sources in map(str.split, policy.split("; "))}
    own = {"'self'"} if path.startswith("site") else set()
    assert rules.pop("connect-src") == own | {"wss:", "ws://127.0.0.1:*", "ws://localhost:*"}
    sources = set().union(*rules.values())
    unhashed = {source for source in sources if not source.startswith("'sha256-")}
    assert unhashed <= {"'none'", "'self'", "'wasm-unsafe-eval'", "data:"}


def test_both_builds_carry_the_licence_notices(dist):
    notices = (dist / "site" / "licenses.txt").read_bytes()
    assert single_file_asset(dist, "licenses.txt") == notices
    for words in (
        b"The Chicken Foot authors",
        b"Mozilla Public License Version 2.0",
        b"PYTHON SOFTWARE FOUNDATION LICENSE",
        b"Emscripten authors",
        b"xz-decompress",
        b"lean-qr: Copyright",
        b"noble-curves and noble-hashes: Copyright",
        b"nostr-tools, under the Unlicense",
        b"SIL OPEN FONT LICENSE",
    ):
        assert words in notices
    assert b"{{" not in notices


def test_building_again_changes_nothing(dist):
    files = assemble(*parts(RELAYS))
    assert [path for path in files if (dist / "site" / path).read_bytes() != files[path]] == []


def test_a_build_removes_the_assets_of_the_one_before(tmp_path):
    publish({"assets/game-1.zip": b"old", "assets/python-1.wasm": b"same"}, tmp_path)
    publish({"assets/game-2.zip": b"new", "assets/python-1.wasm": b"same"}, tmp_path)
    assert {path.name for path in (tmp_path / "assets").iterdir()} == {
        "game-2.zip",
        "python-1.wasm",
    }
