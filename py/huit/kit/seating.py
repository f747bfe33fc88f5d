"""Who sits in each seat, as the page shows them."""

from collections.abc import Mapping, Sequence
from itertools import count

from huit.engine.match import Player
from huit.engine.tags import Person
from huit.kit import household
from huit.kit.characters import character_name
from huit.kit.faces import FACES, animals_at
from huit.kit.household import called
from huit.kit.language import _
from huit.kit.names import chairs, free_name, level_name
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
    players: Sequence[Player],
    recorded: Sequence[Person | None],
    store: Store,
    settings: Settings,
    animals: Sequence[str] = (),
) -> dict[int, str]:
    if players.count("human") == 1 and not any(recorded):
        people = {players.index("human"): household.alone(store) or Person("")}
    else:
        people = people_at(players, recorded, store, settings)
    return animals_at(players, animals) | {seat: person.face for seat, person in people.items()}


def seat_names(
    players: Sequence[Player],
    recorded: Sequence[Person | None],
    store: Store,
    settings: Settings,
    animals: Sequence[str] = (),
) -> list[str]:
    if players.count("human") > 1:  # the table turns, so no name goes with a chair
        people = people_at(players, recorded, store, settings)
        given = dict(zip(people, told_apart(list(map(called, people.values()))), strict=True))
        return with_characters(given, players, animals)
    own = players.index("human")
    given = {
        seat: name
        for seat, chair in enumerate(chairs(len(players), own))
        if (name := settings[f"name-{chair}"]) and (seat == own or not any(animals))
    }
    if any(recorded):
        person = people_at(players, recorded, store, settings)[own]
        if person != (household.alone(store) or person):
            given[own] = called(person)
    return with_characters({own: _("You")} | given, players, animals)


def with_characters(
    given: Mapping[int, str], players: Sequence[Player], animals: Sequence[str] = ()
) -> list[str]:
    """Every seat's name. A character takes a number rather than share one."""
    names, faces = dict(given), animals_at(players, animals)
    for seat, player in enumerate(players):
        if seat not in names:
            usual = character_name(faces[seat]) if seat in faces else level_name(player)
            names[seat] = free_name(usual, names.values())
    return [names[seat] for seat in range(len(players))]


def told_apart(names: list[str]) -> list[str]:
    """Namesakes are numbered, or the device could be handed to the wrong one."""
    folded = [name.casefold() for name in names]
    told: list[str] = []
    for name in names:
        taken = {*folded, *map(str.casefold, told)}
        free = (it for number in count(1) if (it := f"{name} {number}").casefold() not in taken)
        told.append(next(free) if folded.count(name.casefold()) > 1 else name)
    return told
