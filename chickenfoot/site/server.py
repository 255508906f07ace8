"""Serves a built site to this computer alone."""

import contextlib
import errno
import sys
import webbrowser
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from socketserver import TCPServer
from threading import Thread

HOST = "127.0.0.1"
# Saved games belong to an address, so a port that moved would seem to lose them.
DEFAULT_PORT = 8412


class ServeError(Exception):
    """The game cannot be served, for a reason that the message gives in full."""


class SiteHandler(SimpleHTTPRequestHandler):
    # Left alone, Python takes these from the system, and Windows can call a script plain text.
    extensions_map = {
        ".html": "text/html; charset=utf-8",
        ".js": "text/javascript",
        ".svg": "image/svg+xml",
        ".txt": "text/plain; charset=utf-8",
        ".wasm": "application/wasm",
        ".webmanifest": "application/manifest+json",
    }

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def handle(self) -> None:
        # A tab closed in the middle of a download is no error.
        with contextlib.suppress(ConnectionError):
            super().handle()

    def log_message(self, *_: object, **__: object) -> None:
        pass


class SiteServer(ThreadingHTTPServer):
    # On Windows this option would let two servers share a port without either being told.
    allow_reuse_address = sys.platform != "win32"
    request_queue_size = 64

    def server_bind(self) -> None:
        # HTTPServer would also look up this computer's name, which can stall on a Mac.
        TCPServer.server_bind(self)
        self.server_name, self.server_port = HOST, self.server_address[1]


def serve(site: Path, port: int, *, open_browser: bool) -> None:
    """Serve until Ctrl+C."""
    try:
        server = SiteServer((HOST, port), partial(SiteHandler, directory=str(site)))
    except OSError as error:
        raise ServeError(_why_not(port, error)) from error
    with server, contextlib.suppress(KeyboardInterrupt):
        url = f"http://{HOST}:{server.server_port}/"
        print(f"Chicken Foot is at {url} (Ctrl+C stops it)", flush=True)
        if open_browser:
            # Some browsers keep the caller waiting until they close.
            Thread(target=webbrowser.open, args=(url,), daemon=True).start()
        server.serve_forever()


def _why_not(port: int, error: OSError) -> str:
    if error.errno != errno.EADDRINUSE:
        return f"Port {port} cannot be used: {error.strerror}. Choose another with --port."
    return (
        f"Port {port} is already in use. If Chicken Foot is running, it is at "
        f"http://{HOST}:{port}/\nOtherwise choose another port with --port. "
        "Each port keeps its own saved games."
    )
