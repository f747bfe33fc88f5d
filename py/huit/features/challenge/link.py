"""Challenges, and the links that carry them: a deal, its settings and a result to beat.

`challenge` comes first and seals all the rest, and `result` comes last. So a link that is cut
short, or loses either, is still known for a challenge, and cannot pass for another one.
Its sender is in the fragment, which no server is given. A link that loses it is from "a friend".
"""

import re
from collections.abc import Mapping
from typing import NamedTuple

from huit.engine.match import Match, tagged
from huit.engine.refusal import Refusal, excerpt
from huit.engine.shuffle import deal_layout
from huit.engine.tags import Person, Tags, ToBeat, read_person
from huit.play import links
from huit.play.result import Result, awaits_answer, friends_result, read_result
from huit.play.setup import Setup, random_id, setup_of
from huit.play.status import is_playable, is_together

VERSION = 4

_ONE_SEAL_SINCE = 4  # before it, `answer` had a check of its own
_SEALED = (*links.DEAL_PARAMETERS, "result")
_NO_RESULT = "none"
_SEAL = re.compile(r"([1-9])\.([0-9a-f]{8})\.([0-9a-f]{8})")
_SIGNATURE = re.compile(r"from=(([0-9a-f]{8})\.([a-z0-9-]+)\.((?:[0-9a-f]{2})*))\.([0-9a-f]{8})")


class Challenge(NamedTuple):
    setup: Setup
    deal: int
    result: Result | None  # None: the deal alone
    mark: str  # stands for the sender's match, and says nothing about it
    is_answer: bool = False
    answered: Result | None = None  # the result of the challenge that it answers
    sender: Person | None = None

    @property
    def cards(self) -> links.Deal:
        return links.Deal(self.setup, self.deal)

    def answers(self, result: Result | None) -> bool:
        """False only if it answers another result. A link may have lost its marks, being old."""
        return self.answered is None or bool(result and result.figures == self.answered.figures)


def challenge_from(match: Match, result: Result | None) -> Challenge | None:
    """None if a link could not give these cards, as with a record that was written by hand."""
    setup, deal = setup_of(match), match.deal
    if deal is None or not is_playable(match) or is_together(match):
        return None
    for index, log in enumerate(match.rounds):
        if log.layout != deal_layout(match.rules, setup.players, deal, index):
            return None
    challenge = Challenge(setup, deal, result, links.digest(match.id or ""))
    if result and awaits_answer(match):
        return challenge._replace(is_answer=True, answered=friends_result(match))
    return challenge


def answer_to(challenge: Challenge, mine: Result | None) -> Challenge | None:
    """What to send back, for cards that were played before. An answer gets none."""
    if mine is None or challenge.is_answer:
        return None
    mark = links.digest(random_id())
    return Challenge(*challenge.cards, mine, mark, is_answer=True, answered=challenge.result)


def joined(match: Match, challenge: Challenge) -> Match:
    """The match with the challenge in its record. The deal alone does not erase a result."""
    if challenge.result is None and friends_result(match):
        return match
    tag = challenge.result.to_beat() if challenge.result else ToBeat()
    tag = tag._replace(answer=challenge.is_answer, sender=challenge.sender)
    return tagged(match, Tags(challenge=tag))


def has_joined(match: Match, challenge: Challenge) -> bool:
    is_same_kind = bool(match.tags.challenge) and awaits_answer(match) != challenge.is_answer
    return is_same_kind and friends_result(match) == challenge.result


def write_challenge(challenge: Challenge) -> dict[str, str]:
    sealed = {
        **({"answer": _write_result(challenge.answered)} if challenge.is_answer else {}),
        **links.write_deal_link(challenge.setup, challenge.deal),
        "result": _write_result(challenge.result),
    }
    head = f"{VERSION}.{challenge.mark}"
    return {"challenge": f"{head}.{_check(head, sealed)}"} | sealed


def write_signature(challenge: Challenge) -> str:
    """The link's fragment. The name is in hexadecimal, which no app takes for markup."""
    if not (sender := challenge.sender):
        return ""
    signed = f"{sender.id}.{sender.face}.{sender.name.encode().hex()}"
    return f"from={signed}.{_signed_check(write_challenge(challenge)['challenge'], signed)}"


def read_challenge(given: Mapping[str, str], fragment: str = "") -> Challenge:
    version, dot, _rest = given.get("challenge", "").partition(".")
    if dot and re.fullmatch("[0-9]{1,4}", version) and int(version) > VERSION:
        raise Refusal(
            "it comes from a newer version of the game (format version {version})", version=version
        )
    has_seats = version == "2" or (version != "1" and "seats" in given)
    keys = (*_SEALED, "seats") if has_seats else _SEALED
    for key in ("challenge", *keys):
        if not given.get(key):
            raise Refusal("it is cut short or incomplete, as “{key}” is missing", key=key)
    sealed = {key: given[key] for key in keys}
    setup, deal = links.read_deal_link(sealed)
    result = _read_result(given["result"], setup)
    seal = _SEAL.fullmatch(given["challenge"])
    if not seal or setup.seats.count("human") > 1:
        raise Refusal("its “challenge” code is damaged")
    mark, answer = seal[2], given.get("answer")
    if int(seal[1]) >= _ONE_SEAL_SINCE:
        is_whole = seal[3] == _check(f"{version}.{mark}", {**sealed, "answer": answer})
    else:
        answer, _dot, check = (None, "", "") if answer is None else answer.partition(".")
        is_answer_whole = answer is None or check == links.digest(f"{mark}|{answer}")
        is_whole = is_answer_whole and seal[3] == _check(mark, sealed)
    if not is_whole:
        raise Refusal("its deal, its settings or its result were changed on the way")
    answered = None if answer is None else _read_result(answer, setup)
    sender = _read_signature(fragment, seal[0])
    return Challenge(setup, deal, result, mark, answer is not None, answered, sender)


def _read_signature(fragment: str, seal: str) -> Person | None:
    found = _SIGNATURE.match(fragment)
    if not found or found[5] != _signed_check(seal, found[1]):
        return None
    name = bytes.fromhex(found[4]).decode(errors="replace")
    return read_person({"id": found[2], "face": found[3], "name": name})


def _signed_check(seal: str, signed: str) -> str:
    return links.digest(f"{seal}|{signed}")


def _write_result(result: Result | None) -> str:
    return result.to_text() if result else _NO_RESULT


def _read_result(text: str, setup: Setup) -> Result | None:
    result = read_result(text, setup)
    if result is None and text != _NO_RESULT:
        raise Refusal("its result, “{text}”, is cut short or damaged", text=excerpt(text))
    return result


def _check(head: str, sealed: Mapping[str, str | None]) -> str:
    """Catches accidents. It cannot catch a friend who cheats: there is no secret to sign with."""
    values = map(sealed.get, (*_SEALED, "seats", "answer"))
    return links.digest("|".join([head, *(value for value in values if value is not None)]))
