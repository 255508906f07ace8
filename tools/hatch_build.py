"""Puts the built site in the wheel, so that running the installed game needs no Node.js."""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self.folder = TemporaryDirectory()
        if version == "editable":
            return
        command = [sys.executable, "-m", "chickenfoot.site.bundle", self.folder.name]
        if subprocess.call(command, cwd=self.root):
            sys.exit(
                "Installing chickenfoot from git or from source builds its page, which failed "
                "as shown above. A wheel has the page built already, and needs no Node.js."
            )
        site = Path(self.folder.name) / "site"
        build_data["force_include"][str(site)] = "chickenfoot/site/built"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.folder.cleanup()
