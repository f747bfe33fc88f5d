"""The browser's answer to `huit.play.network.Network`."""

from collections.abc import Callable, Sequence
from contextlib import suppress

import js
from pyodide.ffi import JsException

from dom.screen import Screen
from dom.timer import Timer
from huit.kit.browser.site import link_to
from huit.play.browser.camera import Camera
from huit.play.browser.line import BrowserLine
from huit.play.network import Contact, Line, Listener

_RETRY_AFTER = 2  # seconds


class _NoLine:
    """That of a device with no network."""

    def __init__(self, screen: Screen, listener: Listener) -> None:
        nowhere = Contact("", "", bytes(32), ())
        screen.when_settled(js.Promise.resolve(), lambda _now: listener.on_contact(nowhere))

    def accept(self, reply: Contact) -> None: ...
    def send(self, text: str) -> None: ...
    def close(self) -> None: ...


class BrowserNetwork:
    def __init__(self, screen: Screen) -> None:
        self.address = link_to({})
        meta = js.document.querySelector("meta[name=release]")
        self.release = ((meta and meta.getAttribute("content")) or "")[:8]
        self._screen = screen
        self._camera = Camera(screen, self._decode)
        self._timer = Timer(screen)
        self._qr: js.Qr | None = None
        self._undrawn: list[Callable[[js.Qr], None]] = []
        self._import_qr(0)

    def open_line(self, offer: Contact | None, listener: Listener) -> Line:
        try:
            return BrowserLine(self._screen, offer, listener)
        except (AttributeError, JsException):  # WebRTC is turned off
            return _NoLine(self._screen, listener)

    def open_camera(self, on_asked: Callable[[bool], None], on_code: Callable[[str], None]) -> None:
        self._camera.open(on_asked, on_code)

    def close_camera(self) -> None:
        self._camera.close()

    def draw_code(self, text: str, then: Callable[[Sequence[Sequence[bool]]], None]) -> None:
        def draw(qr: js.Qr) -> None:
            # A screen is neither torn nor stained: larger squares help more than redundancy.
            rows = qr.encodeQR(text, "raw", ecc="low", border=1).to_py()
            then([row[1:-1] for row in rows[1:-1]])  # it allows no code without a border

        if self._qr:
            draw(self._qr)
        else:
            self._undrawn.append(draw)

    def _import_qr(self, attempt: int) -> None:
        def take(imported: "js.Promise[js.Qr]") -> None:
            if imported.exception():
                self._timer.after(_RETRY_AFTER, lambda: self._import_qr(attempt + 1))
                return
            self._qr = imported.result()
            while self._undrawn:
                self._undrawn.pop(0)(self._qr)

        self._screen.when_settled(js.huitBoot.importQr(attempt), take)

    def _decode(self, picture: js.ImageData) -> str | None:
        with suppress(JsException):  # which is how it says that there is no code
            return self._qr.decodeQR(picture) if self._qr else None
        return None
