"""How each match of several people ended, and who is who among them."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from huit.engine import document
from huit.engine.document import Data
from huit.kit.documents import fields, not_a_result
from huit.kit.household import Member, member_to_data, read_member

KEY = "household/results"
FORMAT = "huit-americain/household-results"
VERSION = 1

_LINE = re.compile(r"([\w+/]{7}) (\d{1,11})((?: \d{1,6}\*?){2,8})", re.ASCII)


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
    key, counted, seated = fields(_LINE, line)
    places = seated.replace("*", "").split()
    players = tuple(ids[place] for place in places if place in ids)
    if seated.count("*") > 1 or len(set(players)) != len(places):
        raise not_a_result(line)
    winners = tuple(ids[word[:-1]] for word in seated.split() if word.endswith("*"))
    return key, Ending(int(counted), players, winners)


def _read_pair(line: str, ids: Mapping[str, str]) -> tuple[str, str]:
    match line.split():
        case [one, other] if one in ids and other in ids:
            return ids[one], ids[other]
    raise not_a_result(line)


def recognised(results: Results, home: Sequence[Member], away: Sequence[Member] = ()) -> Results:
    """Pair each newcomer with their namesake, for good: a later renaming does not part them.

    Two of one household, this one or that `away`, or who have played each other, are two people.
    """
    people = latest([*home, *results.people.values()])
    households = [[member.person.id for member in each] for each in (home, away)]
    tables = {ending.players for ending in results.matches.values()}
    apart = [frozenset(ids) for ids in (*households, *tables)]
    groups, same = groups_of(results._replace(people=people)), set(results.same)
    namesakes: dict[str, list[str]] = {}
    for member in sorted(people.values(), key=lambda it: it.is_removed):  # those present pair first
        id_, name = member.person.id, member.person.name
        earlier = namesakes.setdefault(name.casefold(), []) if name else []
        for other in earlier:
            if other in groups[id_]:
                break
            if not any(ids & groups[id_] and ids & groups[other] for ids in apart):
                both = groups[id_] | groups[other]
                same.add((min(id_, other), max(id_, other)))
                groups |= dict.fromkeys(both, both)
                break
        earlier.append(id_)
    return Results(results.matches, people, frozenset(same))


def groups_of(results: Results) -> dict[str, frozenset[str]]:
    """For each id, all those of the same person."""
    groups = {id_: frozenset([id_]) for id_ in results.people}
    for one, other in results.same:
        both = groups[one] | groups[other]
        groups |= dict.fromkeys(both, both)
    return groups


def known_as(results: Results, home: Sequence[Member]) -> dict[str, Member]:
    """For each id, the person to show: the household's own, or else the latest heard of."""
    results, at_home = recognised(results, home), {member.person.id: member for member in home}

    def shown(ids: frozenset[str]) -> Member:
        own = [at_home[id_] for id_ in ids if id_ in at_home]
        return max(own or [results.people[id_] for id_ in ids], key=lambda it: (it.changed, it))

    return {id_: shown(ids) for id_, ids in groups_of(results).items()}


def joined(results: Results, home: Sequence[Member], others: Sequence[Member]) -> list[Member]:
    """The household with another device's people in it, each once, as they last changed.

    Whoever is here stays, even if the other device has removed them.
    """
    groups = groups_of(results)
    found = {member.person.id: member for member in home}
    for member in others:
        person, changed, is_removed = member
        ours = person.id if person.id in found else min(groups[person.id] & {*found}, default=None)
        if ours is None:
            found[person.id] = member
        elif changed > found[ours].changed and not is_removed:
            found[ours] = Member(person._replace(id=ours), changed)
    return list(found.values())
