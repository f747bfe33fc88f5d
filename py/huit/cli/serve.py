"""`huit serve`: the built site, on localhost."""

import argparse
import sys
import zlib
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

from huit.cli.terminal import whole_number
from huit.engine.refusal import Refusal

# The wheel carries the built site here.
INSTALLED_SITE = Path(__file__).resolve().parents[1] / "site"
# Saved games belong to an origin, so the port should be the same from one day to the next.
USUAL_PORT = 8008

# Not `mimetypes`: it asks the system, and a wrong answer for .js or .wasm stops the game.
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
}


def content_type(name: str) -> str:
    return _TYPES.get(Path(name).suffix, "application/octet-stream")


def cache_control(name: str) -> str:
    """A file under assets/ has a hash of its content in its name, so it never changes."""
    return "max-age=31536000, immutable" if name.startswith("assets/") else "no-cache"


class SiteServer(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, folder: Path, port: int) -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self.folder = folder.resolve()

    def read(self, name: str) -> bytes | None:
        """A file of the site, and never one outside it."""
        with suppress(OSError, ValueError):
            path = (self.folder / name).resolve()
            if path.is_relative_to(self.folder):
                return path.read_bytes()
        return None

    def handle_error(self, request: Any, client_address: Any) -> None:
        # A browser hangs up in mid-file whenever a tab is closed.
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    server: SiteServer
    protocol_version = "HTTP/1.1"  # Chromium ignores the ETag of an older one.

    def do_GET(self) -> None:
        self.wfile.write(self._send_headers())

    def do_HEAD(self) -> None:
        self._send_headers()

    def _send_headers(self) -> bytes:
        """Begin the response, and return the body that goes with it."""
        name = unquote(urlsplit(self.path).path).removeprefix("/") or "index.html"
        body = self.server.read(name)
        if body is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return b""
        tag = f'"{zlib.crc32(body):x}"'
        unchanged = self.headers["If-None-Match"] == tag
        self.send_response(HTTPStatus.NOT_MODIFIED if unchanged else HTTPStatus.OK)
        self.send_header("Content-Type", content_type(name))
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", cache_control(name))
        self.send_header("ETag", tag)
        self.end_headers()
        return b"" if unchanged else body

    def log_message(self, *_: object) -> None:
        """Keep the address alone on the terminal."""


def _listen(folder: Path, port: int | None) -> SiteServer:
    try:
        return SiteServer(folder, USUAL_PORT if port is None else port)
    except OSError as error:
        if port is None:
            return _listen(folder, 0)
        cause = error.strerror
        raise Refusal("cannot use port {port}: {cause}", port=port, cause=cause) from error


def serve(folder: Path, port: int | None) -> int:
    with _listen(folder, port) as server, suppress(KeyboardInterrupt):
        print(f"Play at http://localhost:{server.server_port}/ (Ctrl-C stops)", flush=True)
        server.serve_forever()
    return 0


def add_arguments(parser: argparse.ArgumentParser) -> None:
    usual = f"default: {USUAL_PORT}, or any free one if taken"
    parser.add_argument("--port", type=whole_number(0, 65535, "a port"), metavar="N", help=usual)


def run(args: argparse.Namespace) -> int:
    if not INSTALLED_SITE.is_dir():
        raise Refusal("the site comes with the wheel; in a checkout, run: python3 build.py serve")
    return serve(INSTALLED_SITE, args.port)
