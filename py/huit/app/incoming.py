"""Which kind of link has arrived, in the address or pasted."""

import re
from collections.abc import Mapping

from huit.app import challenge
from huit.app.address import Address, read_address
from huit.app.challenge import Challenge
from huit.app.links import CHALLENGE_PARAMETERS, Deal, read_deal_link, rules_from_token
from huit.engine.refusal import Refusal
from huit.engine.rules import Rules

_MEANINGFUL = {*CHALLENGE_PARAMETERS, "deal", "rules", "lang", "speed"}


def read_link(parameters: Mapping[str, str]) -> Challenge | Deal | Rules | None:
    if any(key in parameters for key in CHALLENGE_PARAMETERS):
        return challenge.read_challenge(parameters)
    if "deal" in parameters:
        return read_deal_link(parameters)
    return rules_from_token(parameters["rules"]) if "rules" in parameters else None


def read_pasted(message: str) -> Address:
    """The first link of the game in a message, once it is known to be sound."""
    for word in re.split(r"""[\s"<>]+""", message):
        address = read_address(word)
        if _MEANINGFUL & address.parameters.keys() or (address.dialog and "/" in word):
            read_link(address.parameters)
            return address
    raise Refusal("it holds no link to a challenge, a deal or a rule set")
