"""The two codes of a meeting: the host's invitation, and the guest's reply.

Each is a word that tells its kind, then these bytes in base 32, which has no case:

    length (1)  label (4)  contact  checksum (3)

The label is an invitation's release, or the mark of the invitation that a reply answers. Only the
contact may be written otherwise by another release, so that any two can tell that they differ.
"""

import base64
import binascii
import re
from collections.abc import Callable
from io import BytesIO
from typing import NamedTuple

from huit.engine.refusal import Refusal
from huit.play.network import Contact, is_local

_INVITATION = re.compile(r"join(?:=|%3D)", re.IGNORECASE)
_REPLY_WORD = "HUIT8"  # in capitals, a QR code is smaller
_REPLY = re.compile(r"\W*".join(_REPLY_WORD), re.IGNORECASE)
_NOT_BASE_32 = re.compile(r"%[0-9A-F]{2}|[^A-Z2-7]")
_LONGEST = 416  # characters, for the 255 bytes that a length can count
_ADDRESS_ROOM = 45  # bytes: six IPv4 addresses, or two names and one address


class Invitation(NamedTuple):
    release: str
    contact: Contact


class Reply(NamedTuple):
    invitation: str  # the `mark` of the contact that it answers
    contact: Contact


def mark(contact: Contact) -> str:
    return contact.fingerprint[:4].hex()


def write_invitation(address: str, invitation: Invitation) -> str:
    return f"{address}#join={_pack(*invitation)}"


def write_reply(reply: Reply) -> str:
    return _REPLY_WORD + _pack(*reply)


def read_invitation(text: str, release: str | None = None) -> Invitation:
    """From the link, its fragment, or any text that holds it. It must be of the `release` given."""
    if not (found := _find(_INVITATION, text)):
        if _find(_REPLY, text):
            raise Refusal("this is a guest’s code: use the one that the host’s screen shows")
        if _INVITATION.search(text):
            raise _damaged()
        raise Refusal("this is not an invitation: use the code that the host’s screen shows")
    label, contact = found
    if release not in (None, label):
        raise Refusal(
            "the two devices have different versions of the game: open it on both with the "
            "internet on, accept the update, then start again"
        )
    return Invitation(label, _read_contact(contact))


def read_reply(text: str) -> Reply:
    """From any text that holds it."""
    if not (found := _find(_REPLY, text)):
        if _find(_INVITATION, text):
            raise Refusal("this is an invitation: use the code that the guest’s phone shows")
        if _REPLY.search(text):
            raise _damaged()
        raise Refusal("this code is not from the game: use the one that the guest’s phone shows")
    label, contact = found
    return Reply(label, _read_contact(contact))


def _damaged() -> Refusal:
    return Refusal("this code is cut short or damaged: scan it again, or copy all of it")


def _pack(label: str, contact: Contact) -> str:
    body = bytes.fromhex(label) + _write_contact(contact)
    counted = bytes([len(body)]) + body
    return base64.b32encode(counted + _checksum(counted)).decode().rstrip("=")


def _find(word: re.Pattern[str], text: str) -> tuple[str, bytes] | None:
    """The label and the contact of the last whole code, whatever has come between its letters."""
    for start in reversed([match.end() for match in word.finditer(text)]):
        letters = _NOT_BASE_32.sub("", text[start : start + 4 * _LONGEST].upper())
        data = base64.b32decode(letters[:_LONGEST].ljust(_LONGEST, "A"))
        end = 1 + data[0]
        if data[end : end + 3] == _checksum(data[:end]):
            return data[1:5].hex(), data[5:end]
    return None


def _checksum(data: bytes) -> bytes:
    return binascii.crc32(data).to_bytes(4)[:3]


def _write_contact(contact: Contact) -> bytes:
    addresses = b""
    for host, port in filter(is_local, contact.addresses):
        if len(more := addresses + _write_host(host) + port.to_bytes(2)) <= _ADDRESS_ROOM:
            addresses = more
    words = _write_word(contact.name) + _write_word(contact.password)
    return contact.fingerprint + words + addresses


def _read_contact(data: bytes) -> Contact:
    source = BytesIO(data)

    def take(count: int) -> bytes:
        if len(taken := source.read(count)) < count:
            raise _damaged()
        return taken

    fingerprint, name, password, addresses = take(32), _read_word(take), _read_word(take), []
    while source.tell() < len(data):
        addresses.append((_read_host(take), int.from_bytes(take(2))))
    contact = Contact(name, password, fingerprint, tuple(addresses))
    if not contact.is_sound:
        raise _damaged()
    return contact


def _write_host(host: str) -> bytes:
    digits = re.sub(r"[-:]|\.local", "", host)
    packed = bytes(map(int, host.split("."))) if "." in digits else bytes.fromhex(digits)
    return bytes([len(packed)]) + packed


def _read_host(take: Callable[[int], bytes]) -> str:
    packed = take(take(1)[0])
    if len(packed) == 4:
        return ".".join(map(str, packed))
    if len(packed) == 8:
        return f"::{packed.hex(':', 2)}"
    return f"{packed[:4].hex()}-{packed[4:10].hex('-', 2)}-{packed[10:].hex()}.local"


def _write_word(word: str) -> bytes:
    """ICE's alphabet is that of base 64, so four letters take three bytes."""
    return bytes([len(word)]) + base64.b64decode(word + "A" * (-len(word) % 4))


def _read_word(take: Callable[[int], bytes]) -> str:
    length = take(1)[0]
    return base64.b64encode(take((length + 3) // 4 * 3)).decode()[:length]
