"""From the text of an address, as people pass it on, to what it asks for."""

import re
from typing import NamedTuple

from huit.kit import standards

# Mail and forums escape `&`, sometimes more than once.
_ESCAPED_AMPERSAND = re.compile(r"&(?:(?:amp|#0*38|#x26)(?:;|%3B))+", re.IGNORECASE)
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
    for key, value in _pairs(located.partition("?")[2].replace("?", "&")):
        if key:
            parameters.setdefault(key, value)
    return Address(parameters, _pairs(f"={fragment}")[0][1])


def _pairs(query: str) -> list[tuple[str, str]]:
    return [(_trimmed(key), _trimmed(value)) for key, value in standards.library.read_query(query)]


def _trimmed(text: str) -> str:
    value = _VALUE.match(text.lstrip())
    return value[0] if value else ""
