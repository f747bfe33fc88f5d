"""A WebRTC data channel straight to another device. No server is named, so none is asked."""

from collections.abc import Callable
from contextlib import suppress

import js
from pyodide.ffi import JsException, to_js

from dom.screen import Screen
from huit.play.description import candidates, contact_in, describe
from huit.play.network import LONGEST_TEXT, Contact, Listener

_TICK = 2000  # milliseconds
_TICKS_AN_ATTEMPT = 3
_BACKLOG = 1 << 20  # bytes: at a few times more, a browser would close the channel
_CHANNEL_EVENTS = ("open", "message", "close")


class BrowserLine:
    """It stays open when the connection has `failed`, from which a phone that wakes comes back."""

    def __init__(self, screen: Screen, offer: Contact | None, listener: Listener) -> None:
        self._screen = screen
        self._listener = listener
        self._offer = self._other = offer
        self._has_told_contact = self._is_closed = False
        self._ticks = 0
        self._connection = js.RTCPeerConnection.new(iceServers=to_js([]))
        self._channel = self._connection.createDataChannel("huit", negotiated=True, id=0)
        self._callback = screen.callback(self._hear)
        self._connection.addEventListener("icegatheringstatechange", self._callback)
        for kind in _CHANNEL_EVENTS:
            self._channel.addEventListener(kind, self._callback)
        self._ticker = js.setInterval(self._callback, _TICK)
        if offer:
            self._answer(offer)
        else:
            self._describe_self()

    def accept(self, reply: Contact) -> None:
        if not self._is_closed:
            self._other, sdp = reply, describe(reply, is_offer=False)
            self._after(self._connection.setRemoteDescription(type="answer", sdp=sdp), self._knock)

    def send(self, text: str) -> None:
        if self._channel.readyState == "open" and self._channel.bufferedAmount < _BACKLOG:
            with suppress(JsException):
                self._channel.send(text)

    def close(self) -> None:
        if self._is_closed:
            return
        self._is_closed = True
        js.clearInterval(self._ticker)
        self._connection.removeEventListener("icegatheringstatechange", self._callback)
        for kind in _CHANNEL_EVENTS:
            self._channel.removeEventListener(kind, self._callback)
        self._callback.destroy()
        # A last word is still on its way, and closing the connection now would lose it.
        self._channel.close()
        js.setTimeout(self._connection.close.bind(self._connection), _TICK)

    def _answer(self, offer: Contact) -> None:
        taking = self._connection.setRemoteDescription(
            type="offer", sdp=describe(offer, is_offer=True)
        )
        self._after(taking, self._describe_self)

    def _describe_self(self) -> None:
        self._after(self._connection.setLocalDescription(), self._knock)

    def _knock(self) -> None:
        """Try the other's addresses. A browser forgets those that have long been silent."""
        if self._other and (own := self._connection.localDescription):
            for candidate in candidates(self._other, own.sdp, self._ticks // _TICKS_AN_ATTEMPT):
                adding = self._connection.addIceCandidate(candidate=candidate, sdpMLineIndex=0)
                self._screen.when_settled(adding, lambda _added: None)

    def _after(self, step: "js.Promise[None]", then: Callable[[], None]) -> None:
        def go_on(done: "js.Promise[None]") -> None:
            if not self._is_closed:
                (self._lose if done.exception() else then)()

        self._screen.when_settled(step, go_on)

    def _hear(self, event: js.Event | None) -> None:
        if not event:
            self._tick()
        elif event.type == "message":
            if isinstance(text := event.data, str) and len(text) <= LONGEST_TEXT:
                self._listener.on_text(text)
        elif event.type == "open":
            self._listener.on_open()
        elif event.type == "close":
            self._lose()
        elif self._connection.iceGatheringState == "complete":
            self._tell_contact()

    def _tick(self) -> None:
        self._ticks += 1
        if self._ticks > 1:  # with no network, the search for addresses may never end
            self._tell_contact()
        state = self._connection.iceConnectionState
        is_waiting = self._channel.readyState == "connecting" and state in ("new", "checking")
        if self._offer and is_waiting and self._connection.signalingState == "stable":
            # Firefox gives up 5 s after an answer if the host is silent, as Firefox is until it
            # has read the reply. The same answer, made again, gives it 5 s more.
            self._answer(self._offer)
        elif state not in ("connected", "completed"):
            self._knock()

    def _tell_contact(self) -> None:
        if not self._has_told_contact and (own := self._connection.localDescription):
            self._has_told_contact = True
            self._listener.on_contact(contact_in(own.sdp))

    def _lose(self) -> None:
        self.close()
        self._listener.on_close()
