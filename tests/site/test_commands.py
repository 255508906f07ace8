"""`chickenfoot` and `build.py`, as a user runs them."""

import contextlib
import itertools
import os
import re
import shutil
import socket
import subprocess
import sys
import venv
from urllib.request import ProxyHandler, build_opener

import pytest

from chickenfoot import cli
from chickenfoot.site.bundle import assemble, parts
from chickenfoot.site.relays import default_relays
from chickenfoot.site.server import HOST, SiteHandler, SiteServer
from chickenfoot.site.toolchain import ROOT, BuildError, check_node

SCRIPTS = "Scripts" if sys.platform == "win32" else "bin"
AWKWARD_NAME = "chickenfoot-main (1) [é鶏] #2 100%25"
# What Finder and Explorer leave behind. None of it is text.
LITTER = (".DS_Store", "._main.py", "._notes.txt", "Thumbs.db", "desktop.ini")
LITTERED = ("web", "web/public", "web/notices", "chickenfoot/engine", "chickenfoot/app/play")
fetch = build_opener(ProxyHandler({})).open


def run(*command, **options):
    return subprocess.run(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, **options
    )


@contextlib.contextmanager
def serving(*command, **options):
    """The address that the command prints."""
    command = [*command, "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options) as server:
        try:
            addresses = (re.search(r"http://127\.0\.0\.1:\d+/", line) for line in server.stdout)
            yield next(filter(None, addresses))[0]
        finally:
            server.terminate()


@pytest.fixture(scope="module")
def published():
    """The site's files by path. No browser opens them, since they name the public relays."""
    return assemble(*parts(default_relays()))


@pytest.fixture
def path_without_node(tmp_path):
    folder = tmp_path / "path"
    folder.mkdir()
    return os.environ | {"PATH": str(folder)}


@pytest.fixture
def repository(tmp_path):
    """The working tree, less what git ignores and plus litter, as a new git repository."""
    folder = tmp_path / "clone"
    listing = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in filter(None, listing.stdout.split("\0")):
        if (ROOT / name).exists():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    for place, name in itertools.product(LITTERED, LITTER):
        (folder / place / name).write_bytes(b"\0\5\x16\7\xff")
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    for step in (["init"], ["add", "--force", "."], ["commit", "--no-gpg-sign", "--message=Test"]):
        run("git", *identity, *step, cwd=folder, check=True)
    return folder


def test_a_wheel_built_from_git_serves_the_game_without_node(
    repository, published, tmp_path, path_without_node
):
    pip = [sys.executable, "-m", "pip"]
    # pip clones into the temporary folder, and the build keeps its own drafts there too.
    (tmp_path / AWKWARD_NAME).mkdir()
    awkward = os.environ | {"TMPDIR": str(tmp_path / AWKWARD_NAME)}
    source = f"git+{repository.as_uri()}"
    built = run(*pip, "wheel", "--no-deps", "-w", tmp_path, source, env=awkward)
    assert built.returncode == 0, built.stdout
    (wheel,) = tmp_path.glob("*.whl")
    venv.create(tmp_path / "venv")
    scripts = tmp_path / "venv" / SCRIPTS
    installed = run(*pip, "--python", tmp_path / "venv", "install", wheel)
    assert installed.returncode == 0, installed.stdout

    elsewhere = {"cwd": tmp_path / "path", "env": path_without_node}
    with serving(scripts / "chickenfoot", **elsewhere) as url:
        # Byte for byte the usual site, though built from nothing.
        for name, content in published.items():
            same = fetch(url + name).read() == content
            assert same, name
    arena = run(scripts / "chickenfoot", "arena", "--help", **elsewhere)
    assert arena.returncode == 0, arena.stdout
    assert "chickenfoot arena" in arena.stdout


def test_installing_from_source_without_node_says_that_it_is_needed(tmp_path, path_without_node):
    pip = [sys.executable, "-m", "pip", "wheel", "--no-deps", "--no-build-isolation"]
    built = run(*pip, "-w", tmp_path, ROOT, env=path_without_node)
    assert built.returncode != 0
    assert "needs Node.js 18 or later" in built.stdout
    assert "A wheel has the page built already" in built.stdout


@pytest.mark.parametrize("command", ["build", "play", "test"])
def test_the_front_door_names_a_missing_tool(command, path_without_node):
    done = run(sys.executable, ROOT / "build.py", command, env=path_without_node)
    assert done.returncode == 1
    assert done.stdout.startswith("node was not found")


def test_the_node_of_debian_12_is_the_oldest_that_will_do(monkeypatch):
    monkeypatch.setattr("chickenfoot.site.toolchain.run", lambda *_: "v18.20.4\n")
    check_node()
    monkeypatch.setattr("chickenfoot.site.toolchain.run", lambda *_: "v16.20.2\n")
    with pytest.raises(BuildError, match=r"needs Node\.js 18 or later, not v16\.20\.2"):
        check_node()


def test_play_builds_and_serves_from_any_folder(published, tmp_path):
    own_output = os.environ | {"CHICKENFOOT_DIST": str(tmp_path / "dist")}
    with serving(sys.executable, ROOT / "build.py", "play", cwd=tmp_path, env=own_output) as url:
        assert fetch(url).read() == published["index.html"]


def test_the_server_starts_without_looking_up_a_name(monkeypatch):
    looked_up = []
    monkeypatch.setattr(socket, "getfqdn", looked_up.append)
    with SiteServer((HOST, 0), SiteHandler) as server:
        assert server.server_port == server.socket.getsockname()[1]
    assert looked_up == []


def test_a_busy_port_gets_a_clear_message(dist, monkeypatch, capsys):
    monkeypatch.setattr(cli, "BUILT_SITE", dist / "site")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert cli.main(["--port", str(port), "--no-browser"]) == 1
    message = capsys.readouterr().err
    assert f"Port {port} is already in use" in message
    assert "--port" in message


@pytest.mark.parametrize("port", ["65536", "-1", "http", ""])
def test_a_bad_port_is_refused_by_name(port, capsys):
    with pytest.raises(SystemExit):
        cli.main([f"--port={port}"])
    assert f"a port is a number up to 65535, not {port!r}" in capsys.readouterr().err


def test_a_copy_with_no_built_page_says_what_to_run(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(cli, "BUILT_SITE", tmp_path)
    assert cli.main([]) == 1
    assert "python3 build.py play" in capsys.readouterr().err
