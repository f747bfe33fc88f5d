"""The household in a backup: its people and their results, which travel among the other texts."""

from collections.abc import Mapping

from huit.features.backup.checked_text import read_text
from huit.features.household import results
from huit.features.household.identity import joined, known_as, recognised
from huit.features.household.results import Results
from huit.features.statistics import together
from huit.kit import household
from huit.kit.household import Member
from huit.kit.storage import Store
from huit.play import preferences

KEYS = (household.KEY, results.KEY)


def read(texts: Mapping[str, str]) -> tuple[list[Member], Results]:
    """Raises `Refusal` if either is damaged or newer."""
    people = read_text(texts, household.KEY, household.from_data)
    return people or [], read_text(texts, results.KEY, results.from_data) or results.NONE


def merge(texts: Mapping[str, str], store: Store) -> int:
    """Returns how many people have joined the household."""
    people, theirs = read(texts)
    home, present = household.members(store), len(household.people(store))
    everyone = joined(together.add(store, theirs, people), home, people)
    if everyone != home:
        household.save(store, everyone)
    return len(household.people(store)) - present


def reseat(store: Store) -> None:
    """Another device's preferred table may know someone by another id than this household."""
    home, seated = household.members(store), preferences.preferred(store).people
    known = known_as(recognised(together.load(store), home), home)
    ours = tuple(known[it.id].person if it.id in known else it for it in seated)
    ids = [person.id for person in ours]
    if ids != [person.id for person in seated] and len(set(ids)) == len(ids):
        preferences.choose(store, people=ours)
