"""People, and short matches between them."""

from huit.engine.tags import Person
from huit.features.statistics import together
from huit.features.statistics.together import standings
from huit.kit import household
from huit.kit.household import Member, called
from tests.features.devices import Device
from tests.positions import dealt, tagged

LEA = Person("a1", "Léa", "fox")
TOM = Person("b2", "Tom", "panda")
MAMIE = Person("c3", "Mamie", "cat")


def between(match, *people):
    """The match with a person in each seat, or a computer where None is given."""
    seats = tuple("human" if person else "classic" for person in people)
    named = [person and person._asdict() for person in people]
    return tagged(match._replace(seats=seats), people=named)


def duel(name, first, *others, moves="7D"):
    """A single round that the first seat wins with that one move."""
    hands = ["7D", "KS", "QS", "JS"][: 1 + len(others)]
    match = dealt(hands, "5D", moves=moves, target=None)
    return between(match._replace(id=name), first, *others)


def home(*people, changed=100):
    device = Device()
    household.save(device.store, [Member(person, changed) for person in people])
    return device


def table(device):
    """Each row's name, matches played and matches won."""
    rows = standings(together.load(device.store), household.members(device.store))
    return [(called(row.person), row.played, row.won) for row in rows]
