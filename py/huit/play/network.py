"""What a room asks of the device. `huit.play.browser` answers in the page, and a fake in tests."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

LONGEST_TEXT = 65_536  # characters: a line drops a longer one

_LOCAL_HOST = re.compile(
    r"(10\.\d{1,3}|172\.(1[6-9]|2\d|3[01])|192\.168)\.\d{1,3}\.\d{1,3}"
    r"|[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}\.local"
    r"|:(:[0-9a-f]{4}){4}"
)
_ICE_WORDS = re.compile(r"[A-Za-z0-9+/]{4,255} [A-Za-z0-9+/]{22,255}")


def is_local(address: tuple[str, int]) -> bool:
    """A private IPv4 address, a `.local` name or half an IPv6 address, off the system's ports.

    At home too, a whole IPv6 address is one of the internet. So only the half that names the
    device is told, after `::`, and the other end looks for it on its own network.
    """
    host, port = address
    return bool(_LOCAL_HOST.fullmatch(host)) and 1024 <= port <= 65_535


class Contact(NamedTuple):
    """All that one end of a WebRTC connection must know of the other."""

    name: str  # ICE's
    password: str
    fingerprint: bytes  # of its certificate, by SHA-256
    addresses: tuple[tuple[str, int], ...]  # each a host and a port: see `is_local`

    @property
    def is_sound(self) -> bool:
        has_words = bool(_ICE_WORDS.fullmatch(f"{self.name} {self.password}"))
        return has_words and all(map(is_local, self.addresses))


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
    release: str  # eight hexadecimal digits, which differ between any two builds

    def open_line(self, offer: Contact | None, listener: Listener) -> Line:
        """In answer to an offer or, given none, to make one."""

    def open_camera(self, on_asked: Callable[[bool], None], on_code: Callable[[str], None]) -> None:
        """`on_asked` hears whether it could be opened. It shows in `<video id="camera">`."""

    def close_camera(self) -> None: ...

    def draw_code(self, text: str, then: Callable[[Sequence[Sequence[bool]]], None]) -> None:
        """The rows of a QR code, with no margin, in which True is dark.

        `then` may be called at once.
        """
