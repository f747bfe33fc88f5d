"""What a room asks of the device. `huit.kit.browser` answers in the page, and a fake in tests."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol


class Contact(NamedTuple):
    """All that one end of a WebRTC connection must know of the other."""

    name: str  # ICE's
    password: str
    fingerprint: bytes  # of its certificate, by SHA-256
    addresses: tuple[tuple[str, int], ...]  # each an IP address or a `.local` name, and a port


class Line(Protocol):
    """To one other device. It may fall silent and come back by itself."""

    def accept(self, reply: Contact) -> None:
        """On the side that made the offer."""

    def send(self, text: str) -> None:
        """Lost, unless the line is open."""

    def close(self) -> None: ...


class Listener(Protocol):
    def on_contact(self, contact: Contact) -> None:
        """This end's. It has no address where there is no network."""

    def on_open(self) -> None: ...
    def on_text(self, text: str) -> None: ...
    def on_close(self) -> None:
        """For good, and not at this end's asking."""


class Network(Protocol):
    address: str  # the page's, with no query or fragment
    release: str  # differs between any two builds

    def open_line(self, offer: Contact | None, listener: Listener) -> Line:
        """In answer to an offer or, given none, to make one."""

    def open_camera(self, on_asked: Callable[[bool], None], on_code: Callable[[str], None]) -> None:
        """`on_asked` hears whether it could be opened. It shows in `<video id="camera">`."""

    def close_camera(self) -> None: ...

    def draw_code(self, text: str, then: Callable[[Sequence[Sequence[bool]]], None]) -> None:
        """The rows of a QR code, with no margin, in which True is dark."""
