"""The two codes of a meeting: the host's invitation, and the guest's reply."""

import base64
import json
from typing import NamedTuple

from huit.engine.refusal import Refusal
from huit.play.network import Contact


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


def read_invitation(text: str) -> Invitation:
    """From the link, or any text that holds it."""
    if "#join=" not in text:
        raise Refusal("this is not an invitation")
    return Invitation(*_unpack(text.partition("#join=")[2]))


def write_reply(reply: Reply) -> str:
    return _pack(*reply)


def read_reply(text: str) -> Reply:
    return Reply(*_unpack(text))


def _pack(label: str, contact: Contact) -> str:
    parts = label, *contact._replace(fingerprint=contact.fingerprint.hex())  # type: ignore[arg-type]
    return base64.b32encode(json.dumps(parts).encode()).decode().rstrip("=")


def _unpack(text: str) -> tuple[str, Contact]:
    try:
        padded = text.strip() + "=" * (-len(text.strip()) % 8)
        label, name, password, fingerprint, addresses = json.loads(base64.b32decode(padded))
    except ValueError as error:
        raise Refusal("this code is cut short or damaged") from error
    return label, Contact(name, password, bytes.fromhex(fingerprint), tuple(map(tuple, addresses)))
