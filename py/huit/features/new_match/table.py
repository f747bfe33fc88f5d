"""The table being laid. Nothing of it is stored until it is dealt."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from huit.engine.length import Target
from huit.engine.match import Match, Player
from huit.engine.rules import TABLE_SIZES, Rules
from huit.engine.tags import Person
from huit.kit import household
from huit.kit.faces import FACES
from huit.kit.household import called
from huit.kit.storage import Store
from huit.play import preferences
from huit.play.lengths import Wanted, length_for
from huit.play.setup import Setup, random_id, setup_of
from huit.play.status import is_together, people_of, remote_seats

Occupant: TypeAlias = Person | Player  # a computer is its level


class Table(NamedTuple):
    seats: tuple[Occupant, ...]
    rules: Rules
    wanted: Wanted  # the length
    open_hands: bool
    usual_level: Player = "classic"
    has_own_levels: bool = False  # asked for: one for each computer
    guests: frozenset[str] | None = None  # in a room, the ids of those on their own phones

    @property
    def size(self) -> int:
        """A room's table may still be short of players."""
        return max(len(self.seats), TABLE_SIZES[0])

    @property
    def target(self) -> Target:
        return length_for(self.wanted, self.rules, self.size)

    @property
    def people(self) -> list[Person]:
        return [it for it in self.seats if isinstance(it, Person)]

    @property
    def own_people(self) -> list[Person]:
        """Those who play on this device."""
        return [it for it in self.people if not self.is_guest(it)]

    @property
    def players(self) -> tuple[Player, ...]:
        return tuple("human" if isinstance(it, Person) else it for it in self.seats)

    @property
    def level(self) -> Player:
        """That of one more computer."""
        return next((it for it in reversed(self.players) if it != "human"), self.usual_level)

    @property
    def is_together(self) -> bool:
        return self.guests is not None or len(self.people) > 1

    @property
    def shared_name(self) -> str | None:
        """One that two people go by: a hand-over could not tell them apart."""
        people = self.own_people
        names = [called(person).casefold() for person in people]
        return next((called(p) for p in people if names.count(called(p).casefold()) > 1), None)

    def is_guest(self, occupant: Occupant) -> bool:
        return isinstance(occupant, Person) and occupant.id in (self.guests or ())

    def with_guests(self, guests: Sequence[Person]) -> "Table":
        """They follow this device's person."""
        own = [it for it in self.seats if not self.is_guest(it)]
        first = 1 if own and isinstance(own[0], Person) else 0
        seats = (*own[:first], *guests, *own[first:])
        return self._replace(seats=seats, guests=frozenset(it.id for it in guests))

    def seating(self, seat: int, occupant: Occupant) -> "Table":
        """Someone who already sits elsewhere swaps seats."""
        seats = list(self.seats)
        for other, it in enumerate(self.seats):
            if isinstance(it, Person) and isinstance(occupant, Person) and it.id == occupant.id:
                seats[other] = self.seats[seat]
        seats[seat] = occupant
        return self._replace(seats=tuple(seats))

    def without(self, seat: int) -> "Table":
        return self._replace(seats=self.seats[:seat] + self.seats[seat + 1 :])

    def at_level(self, level: Player) -> "Table":
        return self._replace(seats=tuple(s if isinstance(s, Person) else level for s in self.seats))

    def newcomer(self, known: Sequence[Person]) -> Person:
        """With a face that nobody has, or at least nobody at this table."""
        seated, worn = [it.face for it in self.people], [it.face for it in known]
        face = min(FACES, key=lambda it: (it in seated, it in worn))
        return Person(random_id(), face=face)

    def next_person(self, known: Sequence[Person]) -> Person:
        seated = {person.id for person in self.people}
        return next((it for it in known if it.id not in seated), None) or self.newcomer(known)


def regulars(store: Store) -> list[Person]:
    """The household, with those who last played first."""
    last = household.as_known(store, preferences.preferred(store).people)
    return list(dict.fromkeys((*last, *household.people(store))))


def last_table(store: Store, match: Match, own_name: str) -> Table:
    """The one last chosen, unless several people are playing: a link may have seated them."""
    setup, known = preferences.preferred(store), regulars(store)
    wanted = preferences.wanted_length(store)
    recorded: Sequence[Person | None] = [None] * setup.players
    removed = household.removed_ids(store)
    is_at_home = is_together(match) and not remote_seats(match)  # guests are not of the household
    if is_at_home and not any(it and it.id in removed for it in people_of(match)):
        recorded = people_of(match)
        if match.seats != setup.seats:
            setup, wanted = setup_of(match), preferences.length_like(store, match)
    seats = [
        household.as_known(store, [person])[0] if person and player == "human" else player
        for player, person in zip(setup.seats, recorded, strict=True)
    ]
    table = Table(tuple(seats), setup.rules, wanted, setup.open_hands, setup.level)
    for seat, occupant in enumerate(seats):
        if occupant == "human":
            person = table.next_person(
                known if setup.seats.count("human") > 1 else household.people(store)
            )
            if not known and is_at_home:  # as the table shows them
                person = person._replace(face=FACES[seat])
            is_owner = len(known) <= 1 and not person.name and not table.people
            table = table.seating(seat, person._replace(name=own_name) if is_owner else person)
    return table


def setup_for(store: Store, table: Table) -> Setup:
    """What to deal. The table's people join the household, but for a room's guests."""
    setup = preferences.preferred(store).seated(table.players)
    setup = setup._replace(rules=table.rules, target=table.target, open_hands=table.open_hands)
    if table.is_together:
        people = (it if table.is_guest(it) else _enrol(store, it, table) for it in table.people)
        setup = setup._replace(people=tuple(people))
    else:
        _seat_alone(store, table.people[0])
    return setup


def _seat_alone(store: Store, person: Person) -> None:
    """Only the face was asked for. Whoever keeps the usual one needs no household."""
    known = {it.id: it for it in household.people(store)}
    if person.id in known:
        household.keep_as_alone(store, known[person.id]._replace(face=person.face))
    elif known or person.face != FACES[0]:
        household.keep_as_alone(store, person._replace(name=""))


def _enrol(store: Store, person: Person, table: Table) -> Person:
    """A newcomer who types the name of an absent or removed member is them, results and all."""
    known, seated = household.people(store), {it.id for it in table.people}
    if person.name and all(it.id != person.id for it in known):
        ever = [*(member.person for member in household.members(store)), *known]  # these prevail
        absent = {it.name.casefold(): it.id for it in ever if it.id not in seated}
        person = person._replace(id=absent.get(person.name.casefold(), person.id))
    if person not in known:
        household.keep(store, person)
    return person
