"""The people who play together on this device."""

import time
from collections.abc import Iterable
from typing import NamedTuple

from huit.engine import document
from huit.engine.document import Data
from huit.engine.naming import tidy_name
from huit.engine.tags import Person, read_person
from huit.kit import documents
from huit.kit.faces import face_name
from huit.kit.storage import Store

KEY = "household/people"
FORMAT = "huit-americain/people"
VERSION = 1


class Member(NamedTuple):
    person: Person
    changed: int  # seconds since 1970
    is_removed: bool = False  # remembered, or an older backup would bring them back


def called(person: Person) -> str:
    """Someone with no name goes by their face."""
    return person.name or face_name(person.face)


def read_member(entry: object) -> Member:
    data = document.as_object(entry)
    person, changed = read_person(data), document.integer(data, "changed", 0, 2**53)
    return Member(person, changed, document.flag(data, "removed", default=False))


def member_to_data(member: Member) -> Data:
    removed = {"removed": True} if member.is_removed else {}
    return {**member.person._asdict(), "changed": member.changed, **removed}


def people(store: Store) -> list[Person]:
    return [member.person for member in members(store) if not member.is_removed]


def removed_ids(store: Store) -> set[str]:
    return {member.person.id for member in members(store) if member.is_removed}


def alone(store: Store) -> Person | None:
    """Whoever plays alone is the first of the household."""
    return next(iter(people(store)), None)


def as_known(store: Store, some: Iterable[Person]) -> tuple[Person, ...]:
    """With the names and faces that they have now."""
    known = {member.person.id: member.person for member in members(store)}
    return tuple(known.get(person.id, person) for person in some)


def members(store: Store) -> list[Member]:
    """With those who were removed."""
    return documents.load(store, KEY, from_data) or []


def keep(store: Store, person: Person, *, is_removed: bool = False) -> None:
    """Add someone, change their name or face, remove them or bring them back."""
    by_id = {member.person.id: member for member in members(store)}
    changed = int(time.time())
    if (before := by_id.get(person.id)) and before.is_removed != is_removed:
        changed = max(changed, before.changed)  # another device's clock may have been ahead
    by_id[person.id] = Member(person._replace(name=tidy_name(person.name)), changed, is_removed)
    save(store, list(by_id.values()))


def keep_unless_taken(store: Store, person: Person) -> bool:
    """False, and nothing is saved, if someone else is called so."""
    name = called(person).casefold()
    holders = [it.id for it in people(store) if called(it).casefold() == name]
    if holders and person.id not in holders:
        return False
    keep(store, person)
    return True


def keep_as_alone(store: Store, person: Person) -> None:
    if person not in people(store):
        keep(store, person)
    if person != alone(store):
        save(store, sorted(members(store), key=lambda it: it.person.id != person.id))


def save(store: Store, everyone: list[Member]) -> None:
    written = [member_to_data(member) for member in everyone]
    documents.save(store, KEY, {"format": FORMAT, "version": VERSION, "people": written})


def from_data(data: Data) -> list[Member]:
    document.check_format(data, FORMAT, VERSION)
    return [read_member(entry) for entry in document.array(data, "people")]
