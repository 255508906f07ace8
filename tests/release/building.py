"""Builds a released commit's site. It needs the git history."""

import subprocess
import sys

from chickenfoot.site.toolchain import ROOT


def build_release(commit, folder):
    folder.mkdir()
    source = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
    subprocess.run(["tar", "-x"], input=source, cwd=folder, check=True)
    (folder / "node_modules").symlink_to(ROOT / "node_modules")
    subprocess.run(
        [sys.executable, "-m", "chickenfoot.site.bundle", "dist"], cwd=folder, check=True
    )
    return folder / "dist" / "site"
