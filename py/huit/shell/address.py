"""From the text of an address, as people pass it on, to what it asks for."""

import re
from typing import NamedTuple

# Mail and forums escape `&`, sometimes more than once.
_ESCAPED_AMPERSAND = re.compile(r"&(?:(?:amp|#0*38|#x26)(?:;|%3B))+", re.IGNORECASE)
_PERCENT = re.compile(rb"%([0-9a-fA-F]{2})")
# Every value ends in a letter or a digit: the rest belongs to the sentence around the link.
_VALUE = re.compile(r".*[^\W_]", re.DOTALL)

CHALLENGE_PARAMETERS = ("challenge", "answer", "result")
SETTINGS = {"lang": "language", "speed": "speed"}  # the parameters that override one, for the visit


class Address(NamedTuple):
    parameters: dict[str, str]
    fragment: str


def read_address(text: str) -> Address:
    located, _hash, fragment = _ESCAPED_AMPERSAND.sub("&", text).partition("#")
    parameters: dict[str, str] = {}
    for pair in re.split("[?&]", located.partition("?")[2]):
        key, _equals, value = pair.partition("=")
        if key := _cleaned(key):
            parameters.setdefault(key, _cleaned(value))
    return Address(parameters, _cleaned(fragment))


def _cleaned(written: str) -> str:
    escaped = written.replace("+", " ").encode(errors="replace")
    plain = _PERCENT.sub(lambda found: bytes([int(found[1], 16)]), escaped)
    value = _VALUE.match(plain.decode(errors="replace").lstrip())
    return value[0] if value else ""
