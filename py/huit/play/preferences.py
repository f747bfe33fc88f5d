"""The table and rules that the person last chose. Neither a link nor a record sets them."""

from typing import Any

from huit.engine import document
from huit.engine.match import Match
from huit.engine.tags import read_person
from huit.kit import documents
from huit.kit.household import removed_ids
from huit.kit.storage import Store
from huit.play.links import read_setup, write_setup
from huit.play.setup import Setup, seats_dealt, setup_of

KEY = "preferences"
FORMAT = "huit-americain/preferences"
VERSION = 2
_LARGER = "larger_table"  # the seats that a smaller table has left empty are kept for the next


def preferred(store: Store) -> Setup:
    setup = _load(store) or Setup()
    return setup.without(removed_ids(store)) if setup.people else setup


def choose(store: Store, **changes: Any) -> Setup:
    """Change some fields of the preferred setup, and return it."""
    setup = preferred(store)._replace(**changes)
    setup = setup._replace(players=seats_dealt(setup.rules, setup.players))
    seating, setup = setup.seating, setup.seated(setup.seats)
    data: dict[str, object] = {"format": FORMAT, "version": VERSION, **write_setup(setup)}
    if len(seating) > setup.players and setup._replace(players=len(seating)).seats != seating:
        setup, data[_LARGER] = setup._replace(seating=seating), ",".join(seating)
    if setup.people or setup.open_hands:
        data |= {"people": [it._asdict() for it in setup.people], "open_hands": setup.open_hands}
    documents.save(store, KEY, data)
    return setup


def adopt(store: Store, match: Match) -> None:
    """Where none are stored, the saved match is the only trace of what the person chose."""
    if _load(store) is None:
        choose_like(store, match)


def choose_like(store: Store, match: Match) -> None:
    choose(store, **like(store, match)._asdict())


def like(store: Store, match: Match) -> Setup:
    """That match's setup. Rules that have no length leave the one preferred."""
    setup = setup_of(match)
    return setup if match.scoring.has_length else setup._replace(target=preferred(store).target)


def merge(store: Store, others: document.Data) -> None:
    """Take another device's document in place of this one's."""
    if (setup := _from_data(others)) != _load(store):
        choose(store, **setup._asdict())


def _load(store: Store) -> Setup | None:
    return documents.load(store, KEY, _from_data)


def _from_data(data: document.Data) -> Setup:
    document.check_format(data, FORMAT, VERSION)
    people = document.array(data, "people") if "people" in data else []
    setup = read_setup({key: str(value) for key, value in data.items()})
    if _LARGER in data:
        setup = setup._replace(seating=read_setup({"seats": document.string(data, _LARGER)}).seats)
    return setup._replace(
        people=tuple(read_person(document.as_object(entry)) for entry in people),
        open_hands=document.flag(data, "open_hands", default=False),
    )
