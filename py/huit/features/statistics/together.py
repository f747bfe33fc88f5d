"""How each match of several people ended, who is who among them, and their standings."""

import re
import time
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from huit.engine import document
from huit.engine.document import Data
from huit.engine.match import Match
from huit.engine.tags import Person
from huit.features.statistics import stored
from huit.features.statistics.result import KEY_PATTERN, key_of
from huit.kit import documents, household
from huit.kit.documents import fields, not_a_result
from huit.kit.household import Member, member_to_data, read_member
from huit.kit.seating import people_at
from huit.kit.settings import Settings
from huit.kit.storage import Store
from huit.play.status import people_of

KEY = "household/results"
FORMAT = "huit-americain/household-results"
VERSION = 1

_LINE = re.compile(rf"({KEY_PATTERN}) (\d{{1,11}})((?: \d{{1,6}}\*?){{2,8}})")


class Ending(NamedTuple):
    counted: int  # seconds since 1970; first, so that the earlier of two ends is the lesser
    players: tuple[str, ...]  # the people's ids
    winners: tuple[str, ...]  # one of them, or none if a computer won


class Results(NamedTuple):
    matches: Mapping[str, Ending]  # by the match's key
    people: Mapping[str, Member]  # by id, as last heard of: not all are of the household
    same: frozenset[tuple[str, str]] = frozenset()  # pairs of ids that are one person


NONE = Results({}, {})


def _merged(ours: Results, theirs: Results) -> Results:
    """A match's first end is final, as it is for one person."""
    first = {key: min(it, ours.matches.get(key, it)) for key, it in theirs.matches.items()}
    people = _latest([*ours.people.values(), *theirs.people.values()])
    return Results({**ours.matches, **first}, people, ours.same | theirs.same)


def _latest(members: Iterable[Member]) -> dict[str, Member]:
    """By id. Of two that changed in the same second, the first stays."""
    found: dict[str, Member] = {}
    for member in members:
        if member.changed > found.setdefault(member.person.id, member).changed:
            found[member.person.id] = member
    return found


def _to_data(results: Results) -> Data:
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
        _latest(people),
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


def _recognised(results: Results, home: Sequence[Member], away: Sequence[Member] = ()) -> Results:
    """Pair each newcomer with their namesake, for good: a later renaming does not part them.

    Two of one household, this one or that `away`, or who have played each other, are two people.
    Where each household is one person, they are the same unless both have a name.
    """
    people = _latest([*home, *results.people.values()])
    households = [[member.person.id for member in each] for each in (home, away)]
    tables = {ending.players for ending in results.matches.values()}
    apart = [frozenset(ids) for ids in (*households, *tables)]
    groups, same = _groups_of(results._replace(people=people)), set(results.same)

    def pair(one: str, other: str) -> bool:
        if other in groups[one]:
            return True
        if any(ids & groups[one] and ids & groups[other] for ids in apart):
            return False
        same.add((min(one, other), max(one, other)))
        groups.update(dict.fromkeys(both := groups[one] | groups[other], both))
        return True

    match [[it.person for it in each if not it.is_removed] for each in (home, away)]:
        case [[ours], [theirs]] if not (ours.name and theirs.name):
            pair(ours.id, theirs.id)
    namesakes: dict[str, list[str]] = {}
    for member in sorted(people.values(), key=lambda it: it.is_removed):  # those present pair first
        id_, name = member.person.id, member.person.name
        earlier = namesakes.setdefault(name.casefold(), []) if name else []
        for other in earlier:
            if pair(id_, other):
                break
        earlier.append(id_)
    return Results(results.matches, people, frozenset(same))


def _groups_of(results: Results) -> dict[str, frozenset[str]]:
    """For each id, all those of the same person."""
    groups = {id_: frozenset([id_]) for id_ in results.people}
    for one, other in results.same:
        both = groups[one] | groups[other]
        groups |= dict.fromkeys(both, both)
    return groups


def known_as(results: Results, home: Sequence[Member]) -> dict[str, Member]:
    """For each id, the person to show: the household's own, or else the latest heard of."""
    results, at_home = _recognised(results, home), {member.person.id: member for member in home}

    def shown(ids: frozenset[str]) -> Member:
        own = [at_home[id_] for id_ in ids if id_ in at_home]
        return max(own or [results.people[id_] for id_ in ids], key=lambda it: (it.changed, it))

    return {id_: shown(ids) for id_, ids in _groups_of(results).items()}


def known_here(store: Store) -> dict[str, Member]:
    return known_as(load(store), household.members(store))


def joined(results: Results, home: Sequence[Member], others: Sequence[Member]) -> list[Member]:
    """The household with another device's people in it, each once, as they last changed.

    Whoever is here stays, even if the other device has removed them.
    """
    groups = _groups_of(results)
    found = {member.person.id: member for member in home}
    for member in others:
        person, changed, is_removed = member
        ours = person.id if person.id in found else min(groups[person.id] & {*found}, default=None)
        if ours is None:
            found[person.id] = member
        elif not is_removed:
            own = found[ours]
            later = Member(person._replace(id=ours), changed) if changed > own.changed else own
            if ours != person.id and not later.person.name:  # it was never given, not taken away
                name = own.person.name or person.name
                later = later._replace(person=later.person._replace(name=name))
            found[ours] = later
    return list(found.values())


def load(store: Store) -> Results:
    return stored.load(store, KEY, from_data) or NONE


def count(store: Store, match: Match) -> None:
    """An abandoned match counts for nobody."""
    if match.winner is None or (key := key_of(match)) in load(store).matches:
        return
    recorded, at_home = people_of(match), household.people(store)
    people = people_at(match.seats, recorded, store, Settings(store))
    for seat, person in people.items():
        # A stand-in's id is that of its seat, where someone else may sit next time.
        if person.name and person not in at_home and not recorded[seat]:
            people[seat] = person._replace(id=f"{person.id}-{person.name.casefold()}")
    ids = tuple(dict.fromkeys(person.id for person in people.values()))
    winners = tuple(person.id for seat, person in people.items() if seat == match.winner)
    # A record does not say when its names were chosen: any household's word comes before it.
    heard_of = {person.id: Member(person, 0) for person in people.values()}
    if len(ids) > 1:  # a record may name someone by a stand-in's id
        add(store, Results({key: Ending(int(time.time()), ids, winners)}, heard_of))


def add(store: Store, others: Results, newcomers: Sequence[Member] = ()) -> Results:
    """Merge in some results, and people who may have none yet. Returns the whole."""
    ours = load(store)
    named = Results({}, _latest(newcomers))
    whole = _merged(_merged(ours, others), named)
    whole = _recognised(whole, household.members(store), newcomers)
    if (whole.matches, whole.same) != (ours.matches, ours.same):
        documents.save(store, KEY, _to_data(whole))
    return whole


class Standing(NamedTuple):
    person: Person
    played: int
    won: int


def standings(results: Results, home: Sequence[Member]) -> list[Standing]:
    """Most wins first. Someone removed has no row, but their matches count for the others."""
    known = known_as(results, home)
    # Those with no name go by their face, and share its row until they are given one.
    people = {
        id_: None if is_removed else it if it.name else it._replace(id="")
        for id_, (it, _changed, is_removed) in known.items()
    }
    endings = results.matches.values()
    played = Counter(who for ending in endings for who in {people[id_] for id_ in ending.players})
    won = Counter(people[id_] for ending in endings for id_ in ending.winners)
    rows = [Standing(person, count, won[person]) for person, count in played.items() if person]
    return sorted(rows, key=lambda row: (-row.won, row.played, row.person.name, row.person.face))
