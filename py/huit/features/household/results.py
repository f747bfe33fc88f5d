"""How each match of several people ended. Two copies merge in any order, any number of times."""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from huit.engine import document
from huit.engine.document import Data
from huit.engine.refusal import Refusal, excerpt
from huit.kit.household import Member, member_to_data, read_member

KEY = "household/results"
FORMAT = "huit-americain/household-results"
VERSION = 1

_LINE = re.compile(r"([\w+/]{7}) (\d{1,11})((?: \d{1,6}\*?){2,4})", re.ASCII)


class Ending(NamedTuple):
    counted: int  # seconds since 1970; first, so that the earlier of two ends is the lesser
    players: tuple[str, ...]  # the people's ids
    winners: tuple[str, ...]  # one of them, or none if a computer won


class Results(NamedTuple):
    matches: Mapping[str, Ending]  # by the match's key
    people: Mapping[str, Member]  # by id, as last heard of: not all are of the household
    same: frozenset[tuple[str, str]] = frozenset()  # pairs of ids that are one person


NONE = Results({}, {})


def merged(ours: Results, theirs: Results) -> Results:
    """A match's first end is final, as it is for one person."""
    first = {key: min(it, ours.matches.get(key, it)) for key, it in theirs.matches.items()}
    people = latest([*ours.people.values(), *theirs.people.values()])
    return Results({**ours.matches, **first}, people, ours.same | theirs.same)


def latest(members: Iterable[Member]) -> dict[str, Member]:
    """By id. Of two that changed in the same second, the first stays."""
    found: dict[str, Member] = {}
    for member in members:
        if member.changed > found.setdefault(member.person.id, member).changed:
            found[member.person.id] = member
    return found


def to_data(results: Results) -> Data:
    places = {id_: place for place, id_ in enumerate(sorted(results.people))}

    def line(key: str, ending: Ending) -> str:
        players = (f"{places[id_]}{'*' * (id_ in ending.winners)}" for id_ in ending.players)
        return " ".join([key, str(ending.counted), *players])

    in_order = sorted((ending, key) for key, ending in results.matches.items())
    return {
        "format": FORMAT,
        "version": VERSION,
        "people": [member_to_data(results.people[id_]) for id_ in places],
        "same": sorted(f"{places[one]} {places[other]}" for one, other in results.same),
        "matches": [line(key, ending) for ending, key in in_order],
    }


def from_data(data: Data) -> Results:
    document.check_format(data, FORMAT, VERSION)
    people = [read_member(entry) for entry in document.array(data, "people")]
    ids = {str(place): member.person.id for place, member in enumerate(people)}
    lines = document.strings(data, "matches")
    return Results(
        dict(_read_match(line, ids) for line in lines),
        latest(people),
        frozenset(_read_pair(line, ids) for line in document.strings(data, "same")),
    )


def _read_match(line: str, ids: Mapping[str, str]) -> tuple[str, Ending]:
    found = _LINE.fullmatch(" ".join(line.split()))
    places = found[3].replace("*", "").split() if found else []
    players = tuple(ids[place] for place in places if place in ids)
    if not found or line.count("*") > 1 or len(set(players)) != len(places):
        raise _damaged(line)
    winners = tuple(ids[word[:-1]] for word in found[3].split() if word.endswith("*"))
    return found[1], Ending(int(found[2]), players, winners)


def _read_pair(line: str, ids: Mapping[str, str]) -> tuple[str, str]:
    match line.split():
        case [one, other] if one in ids and other in ids:
            return ids[one], ids[other]
    raise _damaged(line)


def _damaged(line: str) -> Refusal:
    return Refusal("“{text}” is not a result", text=excerpt(line))
