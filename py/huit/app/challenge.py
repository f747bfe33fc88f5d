"""Challenges, and the links that carry them: a deal, its settings and a result to beat.

`challenge` comes first and seals all the rest, and `result` comes last. So a link that is cut
short, or loses either, is still known for a challenge, and cannot pass for another one.
"""

import binascii
import re
from collections.abc import Mapping
from typing import NamedTuple

from huit.app import links
from huit.app.result import MAX_SCORE, Result
from huit.app.setup import Setup, is_playable, setup_of
from huit.engine.match import Match
from huit.engine.refusal import Refusal, excerpt
from huit.engine.shuffle import deal_layout

KEY = "challenge"  # in the record: the friend's result
VERSION = 1

_SEALED = (*links.DEAL_PARAMETERS, "result")
_NO_RESULT = "none"
_SEAL = re.compile(r"[0-9]+\.([0-9a-f]{8})\.([0-9a-f]{8})")
_RESULT = re.compile(r"([0-9]{1,9})-([0-9]{1,9})-(alone|helped)")
_PUNCTUATION = " .,;:!?)]>»”\"'"  # of the sentence in which a link was pasted


class Challenge(NamedTuple):
    setup: Setup
    deal: int
    result: Result | None  # None: the deal alone
    mark: str  # stands for the sender's match, and says nothing about it


def challenge_from(match: Match, result: Result | None) -> Challenge | None:
    """None if a link could not give these cards, as with a record that was written by hand."""
    setup, deal = setup_of(match), match.deal
    if deal is None or not is_playable(match) or setup.seats != match.seats:
        return None
    for index, log in enumerate(match.rounds):
        if log.layout != deal_layout(match.rules, setup.players, deal, index):
            return None
    return Challenge(setup, deal, result, _digest(match.id or ""))


def write_challenge(challenge: Challenge) -> dict[str, str]:
    sealed = links.write_deal_link(challenge.setup, challenge.deal)
    sealed["result"] = _write_result(challenge.result)
    return {"challenge": f"{VERSION}.{challenge.mark}.{_check(challenge.mark, sealed)}", **sealed}


def read_challenge(parameters: Mapping[str, str]) -> Challenge:
    given = {key: text.strip(_PUNCTUATION) for key, text in parameters.items()}
    version, dot, _rest = given.get("challenge", "").partition(".")
    if dot and re.fullmatch("[0-9]{1,4}", version) and int(version) > VERSION:
        raise Refusal(
            "it comes from a newer version of the game (format version {version})", version=version
        )
    for key in ("challenge", *_SEALED):
        if not given.get(key):
            raise Refusal("it is cut short or incomplete, as “{key}” is missing", key=key)
    setup, deal = links.read_deal_link(given)
    result = _read_result(given["result"])
    seal = _SEAL.fullmatch(given["challenge"])
    if not seal or int(version[:4]) != VERSION:
        raise Refusal("its “challenge” code is damaged")
    if seal[2] != _check(seal[1], given):
        raise Refusal("its deal, its settings or its result were changed on the way")
    return Challenge(setup, deal, result, seal[1])


def _write_result(result: Result | None) -> str:
    if result is None:
        return _NO_RESULT
    return f"{result.score}-{result.against}-{'helped' if result.helped else 'alone'}"


def _read_result(text: str) -> Result | None:
    if text == _NO_RESULT:
        return None
    found = _RESULT.fullmatch(text)
    if not found or max(int(found[1]), int(found[2])) > MAX_SCORE:
        raise Refusal("its result, “{text}”, is cut short or damaged", text=excerpt(text))
    return Result(int(found[1]), int(found[2]), found[3] == "helped")


def _check(mark: str, sealed: Mapping[str, str]) -> str:
    """Catches accidents. It cannot catch a friend who cheats: there is no secret to sign with."""
    return _digest("|".join([mark, *(sealed[key] for key in _SEALED)]))


def _digest(text: str) -> str:
    return f"{binascii.crc32(text.encode(errors='replace')):08x}"
