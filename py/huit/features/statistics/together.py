"""The household's results in storage. They are read afresh each time, since tabs share them."""

import time
from collections.abc import Sequence

from huit.engine.match import Match
from huit.features.household import results
from huit.features.household.results import Ending, Results
from huit.features.statistics import stored
from huit.features.statistics.result import key_of
from huit.kit import documents, household
from huit.kit.household import Member
from huit.kit.seating import people_at
from huit.kit.settings import Settings
from huit.kit.storage import Store
from huit.play.status import people_of


def load(store: Store) -> Results:
    return stored.load(store, results.KEY, results.from_data) or results.NONE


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
    named = Results({}, results.latest(newcomers))
    whole = results.merged(results.merged(ours, others), named)
    whole = results.recognised(whole, household.members(store), newcomers)
    if (whole.matches, whole.same) != (ours.matches, ours.same):
        documents.save(store, results.KEY, results.to_data(whole))
    return whole
