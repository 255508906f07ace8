"""The build that tests, benchmarks and contact sheets use. It cannot reach a public relay."""

import json

from chickenfoot.site.toolchain import TRIALS

BUILD = TRIALS / "tests"
# Browsers refuse this port without connecting. A test that wants an answer names its own relay.
RELAYS = ("ws://127.0.0.1:9",)


def build():
    # Not at the top: the tests of the engine should run even when the page is broken.
    from chickenfoot.site import bundle

    bundle.build(BUILD, RELAYS)
    return BUILD


def built_in(site):
    """What the build has put in front of this site's together.js."""
    (asset,) = (site / "assets").glob("together-*.js")
    declaration = asset.read_text(encoding="utf-8").partition(";\n")[0]
    return json.loads(declaration.removeprefix("const BUILT = "))


if __name__ == "__main__":
    build()
