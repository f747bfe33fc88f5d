"""Who a guest is, on either side of a room, and what is told of the people and the match."""

import hashlib
from collections.abc import Sequence

from huit.engine.match import Match
from huit.engine.tags import Person, Tags, read_person
from huit.play.status import people_of, remote_seats


def hashed(person: Person) -> Person:
    """Under an id from which the one before cannot be found."""
    digest = hashlib.sha256(person.id.encode(errors="replace")).hexdigest()[:16]
    return read_person(person._replace(id=digest)._asdict())


def as_guest(person: Person) -> Person:
    """As a room knows them. The id in between claims their seat, and only the host is told it."""
    return hashed(hashed(person))


def seat_of(guest: Person, match: Match) -> int | None:
    ids = {person.id: seat for seat, person in enumerate(people_of(match)) if person}
    return seat if (seat := ids.get(guest.id)) in remote_seats(match) else None


def as_host(person: Person, guests: Sequence[Person]) -> Person:
    """Someone at the host's device, as guests know them: their own id could claim a seat later."""
    known = as_guest(person)
    while any(known.id == guest.id for guest in guests):  # two phones may share a household
        known = hashed(known)
    return known


def shown_people(match: Match) -> tuple[Person | None, ...]:
    people = people_of(match)
    guests = [it for seat, it in enumerate(people) if it and seat in match.tags.remote]
    return tuple([it if it is None or it in guests else as_host(it, guests) for it in people])


def bare(match: Match, people: tuple[Person | None, ...]) -> Match:
    """The cards and the people, without anything else that a device has noted."""
    rounds = tuple([log._replace(extra={}) for log in match.rounds])
    return match._replace(rounds=rounds, tags=Tags(people, remote=remote_seats(match)), extra={})
