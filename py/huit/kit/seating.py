"""Who sits in each seat, as the page shows them."""

from collections.abc import Sequence
from itertools import count

from huit.engine.match import Player
from huit.engine.tags import Person
from huit.kit import household
from huit.kit.faces import FACES, animals_at
from huit.kit.household import called
from huit.kit.language import _
from huit.kit.names import chair_name, chairs
from huit.kit.settings import Settings
from huit.kit.storage import Store


def people_at(
    players: Sequence[Player], recorded: Sequence[Person | None], store: Store, settings: Settings
) -> dict[int, Person]:
    """By seat, as the household knows them now. One that the record leaves out has a stand-in."""
    known = {member.person.id: member.person for member in household.members(store)}
    found = {}
    for seat, chair in enumerate(chairs(len(players), players.index("human"))):
        if players[seat] == "human":
            person = recorded[seat] or Person(
                f"seat-{seat}", settings[f"name-{chair}"], FACES[seat]
            )
            found[seat] = known.get(person.id, person)
    return found


def seat_faces(
    players: Sequence[Player], recorded: Sequence[Person | None], store: Store, settings: Settings
) -> dict[int, str]:
    if players.count("human") == 1:
        people = {players.index("human"): household.alone(store) or Person("")}
    else:
        people = people_at(players, recorded, store, settings)
    return animals_at(players) | {seat: person.face for seat, person in people.items()}


def seat_names(
    players: Sequence[Player], recorded: Sequence[Person | None], store: Store, settings: Settings
) -> list[str]:
    if players.count("human") == 1:
        return _names_alone(chairs(len(players), players.index("human")), settings)
    # Where the table turns, a computer cannot go by its place.
    names = {seat: called(it) for seat, it in people_at(players, recorded, store, settings).items()}
    computers = [seat for seat in range(len(players)) if seat not in names]
    for number, seat in enumerate(computers, start=1):
        numbered = _("Robot {number}").format(number=number)
        names[seat] = numbered if len(computers) > 1 else _("Robot")
    return told_apart([names[seat] for seat in range(len(players))])


def _names_alone(taken: Sequence[int], settings: Settings) -> list[str]:
    """A computer gives up its usual name to whoever has been given the same."""
    given = [settings[f"name-{chair}"] for chair in taken]
    folded = {name.casefold() for name in given}

    def usual(chair: int) -> str:
        name = chair_name(chair, len(taken))
        is_taken = chair and name.casefold() in folded
        return _("Robot {number}").format(number=chair) if is_taken else name

    return [name or usual(chair) for name, chair in zip(given, taken, strict=True)]


def told_apart(names: list[str]) -> list[str]:
    """Namesakes are numbered, or the device could be handed to the wrong one."""
    folded = [name.casefold() for name in names]
    told: list[str] = []
    for name in names:
        taken = {*folded, *map(str.casefold, told)}
        free = (it for number in count(1) if (it := f"{name} {number}").casefold() not in taken)
        told.append(next(free) if folded.count(name.casefold()) > 1 else name)
    return told
