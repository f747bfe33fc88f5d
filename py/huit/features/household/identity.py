"""Who is who. One person has several ids when they were named on several devices."""

from collections.abc import Sequence

from huit.features.household.results import Results, latest
from huit.kit.household import Member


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
    at_home = {member.person.id: member for member in home}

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
