"""Puts the hosted site and the single file together."""

import base64
import json
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from chickenfoot.language import SOURCE
from chickenfoot.site import birds, catalogs, faces, shell
from chickenfoot.site.compression import gzipped, xz
from chickenfoot.site.page import Page, sha256
from chickenfoot.site.python import Archives, archives
from chickenfoot.site.relays import default_relays, given
from chickenfoot.site.toolchain import (
    HERE,
    PYODIDE,
    ROOT,
    WEB,
    BuildError,
    digest,
    install_node_packages,
    installed_version,
    node_tool,
    run,
    source_files,
    write,
)

SINGLE_FILE = "chickenfoot.html"
SERVICE_WORKER = "service-worker.js"


def build(folder: Path, relays: Sequence[str]) -> None:
    """Write `site/` and the single file into the folder."""
    files = assemble(*parts(relays))
    publish(files, folder / "site")
    write(folder / SINGLE_FILE, files[SINGLE_FILE])


def parts(
    relays: Sequence[str], locale: Path = catalogs.FOLDER
) -> tuple[Page, dict[str, bytes], str]:
    """The page, the assets that it loads, and the service worker."""
    install_node_packages()
    wasm = (PYODIDE / "pyodide.asm.wasm").read_bytes()
    with ThreadPoolExecutor() as pool:
        python = pool.submit(archives)
        compiled = catalogs.compiled(locale)
        large = {
            # In halves, so that two cores can unpack it.
            "python.wasm.xz": lambda: wasm[: len(wasm) // 2],
            "rest.wasm.xz": lambda: wasm[len(wasm) // 2 :],
            "glue.js.xz": (PYODIDE / "pyodide.asm.mjs").read_bytes,
            "library.zip.xz": lambda: python.result().library,
            "game.zip.xz": lambda: python.result().game,
            **{f"{code}.mo.xz": partial(bytes, content) for code, content in compiled.items()},
        }
        packed = pool.map(lambda make: xz(make()), large.values())
        minified = _minify()
    shells = shell.shells(compiled)
    assets = {
        "worker.js": minified["worker"].encode(),
        "unpacker.js": minified["unpacker"].encode(),
        "sound.js": minified["sound"].encode(),
        "later.css": minified["later"].encode(),
        "together.js": _together(minified, python.result(), relays),
        "loader.js": (PYODIDE / "pyodide.mjs").read_bytes(),
        **{f"{code}.json": one.start_screen for code, one in shells.items() if code != SOURCE},
        **dict(zip(large, packed, strict=True)),
    }
    page = Page(minified["script"], minified["style"], minified["first_script"], shells)
    return page, assets, minified["service_worker"]


def _together(minified: dict[str, str], python: Archives, relays: Sequence[str]) -> bytes:
    """`web/js/together/built.d.ts` describes what goes in front of the script."""
    built = {
        "bytecode": base64.b64encode(gzipped(python.together)).decode(),
        "styles": minified["together_style"],
        "relays": relays,
        "release": digest(python.game, python.together),
    }
    return f"const BUILT = {json.dumps(built)};\n{minified['together']}".encode()


def assemble(page: Page, assets: dict[str, bytes], service_worker: str) -> dict[str, bytes]:
    """The site's files by path, each after the files that it refers to."""
    # An asset is named for its content, so that a page can only ever load its own release.
    urls = {name: "assets/" + name.replace(".", f"-{digest(assets[name])}.", 1) for name in assets}
    notices = {"licenses.txt": _notices()}
    files = {urls[name]: content for name, content in assets.items()} | notices
    files |= {path.name: path.read_bytes() for path in source_files(WEB / "public")}
    files |= {shell.manifest_name(code): one.manifest for code, one in page.shells.items()}
    files["index.html"] = page.hosted(urls, assets)
    release = json.dumps({path: sha256(content) for path, content in files.items()})
    files[SERVICE_WORKER] = f"const RELEASE = {release};\n{service_worker}".encode()
    files[SINGLE_FILE] = page.single(assets | notices)
    return files


def publish(files: dict[str, bytes], folder: Path) -> None:
    for path, content in files.items():
        write(folder / path, content)
    for asset in (folder / "assets").glob("[!.]*"):
        if f"assets/{asset.name}" not in files:
            asset.unlink(missing_ok=True)


def _minify() -> dict[str, str]:
    with TemporaryDirectory() as folder:
        generated = Path(folder) / "generated.json"
        styles = {"style": faces.css(faces.USUAL) + birds.css(), "later": faces.css(faces.RARE)}
        generated.write_text(json.dumps(styles), encoding="utf-8")
        return dict(json.loads(run(node_tool("node"), HERE / "minify.mjs", WEB, generated)))


def _notices() -> bytes:
    paths = [ROOT / "LICENSE", *source_files(WEB / "notices", "*.txt")]
    text = f"\n{'=' * 78}\n\n".join(path.read_text(encoding="utf-8") for path in paths)
    return text.replace("{{pyodide}}", str(installed_version("pyodide"))).encode()


if __name__ == "__main__":
    try:
        build(Path(sys.argv[1]), given(sys.argv[2:]) if sys.argv[2:] else default_relays())
    except BuildError as error:
        sys.exit(str(error))
