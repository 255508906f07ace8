"""Fills web/index.html, for the hosted site and for the single file."""

import base64
import hashlib
import html
import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from urllib.parse import quote

from chickenfoot.site import shell
from chickenfoot.site.compression import gzipped
from chickenfoot.site.toolchain import WEB, digest

SITE_LINKS = """\
<link rel="icon" href="icon.svg" type="image/svg+xml">
<link rel="apple-touch-icon" href="icon-180.png">
<link rel="manifest" href="manifest.webmanifest">"""

# A player can name any relay, so the policy cannot list them. Without TLS, only this computer's.
RELAYS = "wss: ws://127.0.0.1:* ws://localhost:*"


def sha256(content: bytes) -> str:
    """In the form that both a Content-Security-Policy and `integrity` take."""
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()


@dataclass(frozen=True)
class Page:
    """The script and the styles are inline, so one request shows the start screen."""

    script: str
    style: str
    first_script: str
    shells: Mapping[str, shell.Shell]

    def hosted(self, urls: Mapping[str, str], assets: Mapping[str, bytes]) -> bytes:
        listed = {name: {"url": urls[name], "size": len(assets[name])} for name in assets}
        index = json.dumps(listed, separators=(",", ":"))
        return self._fill(
            assets,
            build="site",
            policy=self._policy("'self'", f"connect-src 'self' {RELAYS}", "manifest-src 'self'"),
            links=SITE_LINKS,
            index=f'<script type="application/json" id="assets">{index}</script>',
            embedded="",
        )

    def single(self, assets: Mapping[str, bytes]) -> bytes:
        icon = quote((WEB / "public" / "icon.svg").read_text(encoding="utf-8"))
        return self._fill(
            assets,
            build="single",
            policy=self._policy("data:", f"connect-src {RELAYS}"),
            links=f'<link rel="icon" href="data:image/svg+xml,{icon}">',
            index="",
            embedded="\n".join(_embed(name, content) for name, content in assets.items()),
        )

    def _policy(self, source: str, *more: str) -> str:
        scripts = " ".join(f"'{sha256(one.encode())}'" for one in (self.first_script, self.script))
        directives = (
            "default-src 'none'",
            f"script-src {scripts} {source} 'wasm-unsafe-eval'",
            f"style-src '{sha256(self.style.encode())}'",
            "img-src " + " ".join(sorted({source, "data:"})),
            "font-src data:",
            f"worker-src {source}",
            *more,
            "base-uri 'none'",
            "form-action 'none'",
        )
        return "; ".join(directives)

    def _fill(self, assets: Mapping[str, bytes], **slots: str) -> bytes:
        slots |= {
            "release": digest(self.script, self.style, *assets.values()),
            "title": html.escape(shell.TITLE()),
            "description": html.escape(shell.DESCRIPTION),
            "shells": "".join(one.template for one in self.shells.values()),
            "no_script": shell.no_script_html(self.shells),
            "first_script": self.first_script,
            "script": self.script,
            "style": self.style,
        }
        template = (WEB / "index.html").read_text(encoding="utf-8")
        return re.sub(r"\{\{(\w+)\}\}", lambda slot: slots[slot[1]], template).encode()


def _embed(name: str, content: bytes) -> str:
    text = base64.b64encode(content if name.endswith(".xz") else gzipped(content)).decode()
    attributes = f'type="application/octet-stream" id="asset-{name}" data-length="{len(text)}"'
    return f"<script {attributes}>{text}</script>"
