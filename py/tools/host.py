"""A static host for tests and benchmarks. It logs what it sends, and can be made to misbehave."""

import threading
import zlib
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from socketserver import TCPServer
from typing import NamedTuple, Self
from urllib.parse import unquote, urlsplit

from huit.cli.serve import content_type


class Reply(NamedTuple):
    status: int
    headers: dict[str, str]
    body: Iterable[bytes]  # Each piece is sent as soon as it is yielded.


class Sent(NamedTuple):
    path: str
    status: int


def file_reply(name: str, content: bytes) -> Reply:
    """Like the plainest of hosts: the browser has to ask again before it reuses anything."""
    headers = {
        "Content-Type": content_type(name),
        "Content-Length": str(len(content)),
        "Cache-Control": "no-cache",
        "ETag": f'"{zlib.crc32(content):x}"',
    }
    return Reply(HTTPStatus.OK, headers, [content])


class Host(ThreadingHTTPServer):
    """Serves `files`, by path, from a thread, for the length of a `with` block."""

    request_queue_size = 64

    def __init__(self, address: str = "127.0.0.1") -> None:
        super().__init__((address, 0), _Handler)
        self.origin = f"http://{address}:{self.server_port}"
        self.files: dict[str, bytes] = {}
        self.log: list[Sent] = []
        self.tamper: Callable[[str, Reply], Reply] = lambda _path, reply: reply
        self.stopped = threading.Event()

    def server_bind(self) -> None:
        """Without looking up the address's name, which takes long where no resolver answers."""
        TCPServer.server_bind(self)
        self.server_port = self.server_address[1]

    def publish(self, folder: str, site: Mapping[str, bytes]) -> str:
        """Put a site in a folder, such as `/huit/`, in place of any other. Returns its URL."""
        others = {path: file for path, file in self.files.items() if not path.startswith(folder)}
        self.files = others | {folder + name: content for name, content in site.items()}
        return self.origin + folder

    def reply(self, path: str) -> Reply:
        name = f"{path}index.html" if path.endswith("/") else path
        content = self.files.get(name)
        missing = Reply(HTTPStatus.NOT_FOUND, {"Content-Length": "0"}, [])
        return self.tamper(path, missing if content is None else file_reply(name, content))

    def stop(self) -> None:
        self.stopped.set()
        self.shutdown()
        self.server_close()

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()


class _Handler(BaseHTTPRequestHandler):
    server: Host
    protocol_version = "HTTP/1.1"  # Chromium ignores the ETag of an older one.

    def handle(self) -> None:
        with suppress(ConnectionError):  # The tab was closed.
            super().handle()

    def do_GET(self) -> None:
        path = unquote(urlsplit(self.path).path)
        status, headers, body = self.server.reply(path)
        if "ETag" in headers and self.headers["If-None-Match"] == headers["ETag"]:
            status, body = HTTPStatus.NOT_MODIFIED, []
        self.server.log.append(Sent(path, int(status)))
        self.send_response(status)
        self.send_header("Connection", "close")  # So that a stopped host is really gone.
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        for piece in body:
            self.wfile.write(piece)

    def log_message(self, *_: object) -> None:
        """`Host.log` has it."""
