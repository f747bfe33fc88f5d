"""What a finished match of several people adds to the results."""

from huit.engine.match import Match
from huit.features.household.results import NONE, Ending, Results
from huit.kit import household
from huit.kit.household import Member
from huit.kit.seating import people_at
from huit.kit.settings import Settings
from huit.kit.storage import Store
from huit.play.status import people_of


def entry_of(match: Match, key: str, now: int, store: Store) -> Results:
    recorded, at_home = people_of(match), household.people(store)
    people = people_at(match.seats, recorded, store, Settings(store))
    for seat, person in people.items():
        # A stand-in's id is that of its seat, where someone else may sit next time.
        if person.name and person not in at_home and not recorded[seat]:
            people[seat] = person._replace(id=f"{person.id}-{person.name.casefold()}")
    ids = tuple(dict.fromkeys(person.id for person in people.values()))
    if len(ids) < 2:  # a record may name someone by a stand-in's id
        return NONE
    winners = tuple(person.id for seat, person in people.items() if seat == match.winner)
    # A record does not say when its names were chosen: any household's word comes before it.
    heard_of = {person.id: Member(person, 0) for person in people.values()}
    return Results({key: Ending(now, ids, winners)}, heard_of)
