"""The camera, shown in `<video id="camera">` and searched for QR codes."""

from collections.abc import Callable
from typing import NamedTuple

import js
from js import document
from pyodide.ffi import to_js

from dom.screen import Screen
from dom.timer import Timer

_WISH = {"facingMode": "environment", "width": 1280, "height": 720}  # none is a condition
_LONGEST_SIDE = 1280  # pixels
_PAUSE = 0.15  # seconds between two looks, at least
_REST = 4  # times as long as the last look took, so that a slow phone stays smooth
_DEAD_AFTER = 12  # looks


class _Watcher(NamedTuple):
    on_asked: Callable[[bool], None]
    on_code: Callable[[str], None]


class Camera:
    def __init__(self, screen: Screen, decode: Callable[[js.ImageData], str | None]) -> None:
        self._screen = screen
        self._decode = decode
        self._timer = Timer(screen)
        self._canvas = document.createElement("canvas")
        self._watcher: _Watcher | None = None
        self._stream: js.MediaStream | None = None
        self._is_asking = self._has_answered = False
        self._blind_looks = 0

    def open(self, on_asked: Callable[[bool], None], on_code: Callable[[str], None]) -> None:
        self._watcher, self._has_answered = _Watcher(on_asked, on_code), False
        self._ask()

    def close(self) -> None:
        self._watcher = None
        self._stop()

    def _stop(self) -> None:
        self._timer.cancel()
        for track in self._stream.getTracks() if self._stream else ():
            track.stop()
        self._stream, self._blind_looks = None, 0

    def _ask(self) -> None:
        self._stop()
        if not hasattr(js.navigator, "mediaDevices"):  # the page is not served securely
            self._timer.after(0, lambda: self._take(None))
        elif not self._is_asking:
            self._is_asking = True
            wish = to_js(_WISH, dict_converter=js.Object.fromEntries)
            self._screen.when_settled(
                js.navigator.mediaDevices.getUserMedia(video=wish),
                lambda asked: self._take(None if asked.exception() else asked.result()),
            )

    def _take(self, stream: js.MediaStream | None) -> None:
        self._is_asking, self._stream = False, stream
        if not self._watcher:  # closed while the person made up their mind
            self._stop()
            return
        if stream:
            self._timer.after(0, self._look)
        if not (stream and self._has_answered):
            self._has_answered = True
            self._watcher.on_asked(bool(stream))

    def _look(self) -> None:
        if not (self._stream and self._watcher):
            return
        began, code = self._timer.now(), None
        if not document.hidden and (video := document.querySelector("video#camera")):
            is_live = any(
                it.readyState == "live" and not it.muted for it in self._stream.getTracks()
            )
            self._blind_looks = 0 if is_live else self._blind_looks + 1
            if self._blind_looks > _DEAD_AFTER:  # as after a spell in the background
                self._ask()
                return
            self._show(video, self._stream)
            code = self._read(video)
        self._timer.after(max(_PAUSE, _REST * (self._timer.now() - began)), self._look)
        if code:
            self._watcher.on_code(code)

    def _show(self, video: js.Element, stream: js.MediaStream) -> None:
        """A drawing may have made the element again, or moved it, which pauses it."""
        if video.srcObject != stream:
            video.muted = video.playsInline = True
            video.srcObject = stream
        if video.paused:
            self._screen.when_settled(video.play(), lambda _playing: None)

    def _read(self, video: js.Element) -> str | None:
        width, height = video.videoWidth, video.videoHeight
        if not (width and height):
            return None
        scale = min(1, _LONGEST_SIDE / max(width, height))
        size = round(width * scale), round(height * scale)
        if size != (self._canvas.width, self._canvas.height):
            self._canvas.width, self._canvas.height = size
        context = self._canvas.getContext("2d", willReadFrequently=True)
        context.drawImage(video, 0, 0, *size)
        return self._decode(context.getImageData(0, 0, *size))
