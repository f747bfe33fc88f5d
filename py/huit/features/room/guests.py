"""Who a guest is, on either side of a room."""

import hashlib

from huit.engine.match import Match
from huit.engine.tags import Person
from huit.play.status import people_of, remote_seats


def as_guest(person: Person) -> Person:
    """As the table knows them. Only the host sees their own id, so nobody else can claim a seat."""
    return person._replace(id=hashlib.sha256(person.id.encode(errors="replace")).hexdigest()[:16])


def seat_of(guest: Person, match: Match) -> int | None:
    ids = {person.id: seat for seat, person in enumerate(people_of(match)) if person}
    return seat if (seat := ids.get(guest.id)) in remote_seats(match) else None
