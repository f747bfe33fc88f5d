"""What the page notes in a record, beside the cards. None of it changes the game."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

from huit.engine import document
from huit.engine.document import Data
from huit.engine.naming import tidy_name
from huit.engine.refusal import Refusal
from huit.engine.rules import TABLE_SIZES

MAX_SCORE = 999_999
FIRST_FACE = "fox"

_FACE = re.compile("[a-z0-9-]{1,30}")
_RESULT_VERSION = 1


class Person(NamedTuple):
    id: str  # results follow it, whatever becomes of the name
    name: str = ""
    face: str = FIRST_FACE


class ToBeat(NamedTuple):
    """A result with the same cards."""

    score: int | None = None  # None: a friend sent the deal alone
    against: int = 0
    helped: bool = False
    replay: bool = False
    expert: str = ""  # the one that it was played against
    answer: bool = False  # it came in an answer to a challenge
    sender: Person | None = None  # the friend, if they signed it


class Tags(NamedTuple):
    """Each has its own name as its key in the record."""

    people: tuple[Person | None, ...] = ()  # by seat
    open_hands: bool = False
    helped: bool = False  # by a hint, an undo or the hand that points for a child
    guest: bool = False  # it came finished from a file, and nobody has said that it is theirs
    linked: bool = False  # dealt by a link, whose length the child's switch leaves alone
    unasked: int = 0  # moves made automatically for people, before any of them played
    daily: str | None = None  # the date whose deal it is
    catch_up: str | None = None  # in place of `daily`, if it was begun after that day
    replay: bool = False  # a day's deal, begun after the attempt that counts
    challenge: ToBeat | None = None  # a friend's
    practice: ToBeat | None = None  # how the round ended before
    remote: tuple[int, ...] = ()  # the seats of people who play on a device of their own
    animals: tuple[str, ...] = ()  # by seat, the computers' chosen ones; "" leaves a seat as usual
    stage: str | None = None  # of the journey

    @property
    def day(self) -> str | None:
        return self.catch_up or self.daily

    @property
    def in_use(self) -> dict[str, Any]:
        return {key: value for key, value in zip(self._fields, self, strict=True) if value}


def tags_to_data(tags: Tags) -> dict[str, object]:
    data = tags.in_use
    if tags.people:
        data["people"] = [person and person._asdict() for person in tags.people]
    for key in data.keys() & {"challenge", "practice"}:
        data[key] = _result_to_data(data[key])
    return data


def read_tags(data: Data) -> tuple[Tags, dict[str, object]]:
    """The tags, and every other key. One that holds something unexpected stays among those."""
    tags, others = {}, dict(data)
    for key in data.keys() & _READERS.keys():
        with suppress(Refusal):
            tags[key] = _READERS[key](data, key)
            del others[key]
    return Tags(**tags), others


def read_person(data: Data) -> Person:
    face = document.optional_string(data, "face") or ""
    return Person(
        document.string(data, "id"),
        tidy_name(document.optional_string(data, "name") or ""),
        face if _FACE.fullmatch(face) else FIRST_FACE,
    )


def _read_people(data: Data, key: str) -> tuple[Person | None, ...]:
    entries = document.array(data, key)
    return tuple(None if it is None else read_person(document.as_object(it)) for it in entries)


def _read_seats(data: Data, key: str) -> tuple[int, ...]:
    seats = document.array(data, key, most=TABLE_SIZES[-1])
    return tuple(document.integer({key: it}, key, 0, TABLE_SIZES[-1] - 1) for it in seats)


def _result_to_data(result: ToBeat) -> Data:
    always = ("score", "against", "helped") if result.score is not None else ()
    written = {key: value for key, value in result._asdict().items() if value or key in always}
    if result.sender:
        written["sender"] = result.sender._asdict()
    return {"version": _RESULT_VERSION, **written}


def _read_result(record: Data, key: str) -> ToBeat:
    data = document.as_object(record[key])
    document.check_version(data, _RESULT_VERSION)
    sender = read_person(document.as_object(data["sender"])) if "sender" in data else None
    if "score" not in data:
        return ToBeat(answer=_flag(data, "answer"), sender=sender)
    return ToBeat(
        document.integer(data, "score", 0, MAX_SCORE),
        document.integer(data, "against", 0, MAX_SCORE),
        _flag(data, "helped"),
        _flag(data, "replay"),
        document.optional_string(data, "expert") or "",
        _flag(data, "answer"),
        sender,
    )


def _flag(data: Data, key: str) -> bool:
    return document.flag(data, key, default=False)


_READERS: dict[str, Callable[[Data, str], Any]] = {
    **dict.fromkeys(("open_hands", "helped", "guest", "linked", "replay"), _flag),
    **dict.fromkeys(("daily", "catch_up", "stage"), document.string),
    **dict.fromkeys(("challenge", "practice"), _read_result),
    "people": _read_people,
    "remote": _read_seats,
    "animals": lambda data, key: tuple(document.strings(data, key, most=TABLE_SIZES[-1])),
    "unasked": lambda data, key: document.integer(data, key, 0, MAX_SCORE),
}
