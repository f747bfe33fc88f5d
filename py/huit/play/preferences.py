"""The table and rules that the person last chose. Neither a link nor a record sets them."""

from typing import Any

from huit.engine import document
from huit.engine.length import DEFAULT_TARGET
from huit.engine.match import Match
from huit.engine.tags import read_person
from huit.kit import documents
from huit.kit.household import removed_ids
from huit.kit.storage import Store
from huit.play.lengths import USUAL, Wanted, as_wanted, length_for, read_wanted, write_wanted
from huit.play.links import read_setup, write_setup
from huit.play.setup import Setup, seats_dealt, setup_of
from huit.play.status import remote_seats

KEY = "preferences"
FORMAT = "huit-americain/preferences"
VERSION = 3
_FIRST: tuple[Setup, Wanted] = Setup(), USUAL
_LEAVES_LENGTH_SINCE = 3  # before it, the default length stood for none chosen
_LARGER = "larger_table"  # the seats that a smaller table has left empty are kept for the next


def preferred(store: Store) -> Setup:
    """With the length that it would be dealt with."""
    setup, _wanted = _load(store) or _FIRST
    return setup.without(removed_ids(store)) if setup.people else setup


def wanted_length(store: Store) -> Wanted:
    return (_load(store) or _FIRST)[1]


def choices(store: Store) -> dict[str, Any]:
    """What `choose` takes to bring today's preferences back."""
    return preferred(store)._asdict() | {"target": wanted_length(store)}


def choose(store: Store, **changes: Any) -> Setup:
    """Change some fields of the preferred setup, and return it. Its `target` is a `Wanted`."""
    wanted = changes.pop("target", wanted_length(store))
    setup = preferred(store)._replace(**changes)
    players = seats_dealt(setup.rules, setup.players)
    setup = setup._replace(players=players, target=length_for(wanted, setup.rules, players))
    seating, setup = setup.seating, setup.seated(setup.seats)
    data: dict[str, object] = {"format": FORMAT, "version": VERSION, **write_setup(setup)}
    data["match"] = write_wanted(wanted)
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
    """A room's table is not one that this device could deal by itself."""
    if not remote_seats(match):
        choose(store, **setup_of(match)._asdict() | {"target": length_like(store, match)})


def length_like(store: Store, match: Match) -> Wanted:
    """That match's. Rules that have no length leave the one wanted."""
    if not match.scoring.has_length:
        return wanted_length(store)
    return as_wanted(match.target, match.rules, len(match.seats))


def merge(store: Store, others: document.Data) -> None:
    """Take another device's document in place of this one's."""
    setup, wanted = _from_data(others)
    if (setup, wanted) != _load(store):
        choose(store, **setup._asdict() | {"target": wanted})


def _load(store: Store) -> tuple[Setup, Wanted] | None:
    return documents.load(store, KEY, _from_data)


def _from_data(data: document.Data) -> tuple[Setup, Wanted]:
    version = document.check_format(data, FORMAT, VERSION)
    people = document.array(data, "people") if "people" in data else []
    written = {key: str(value) for key, value in data.items()}
    wanted = read_wanted(written.pop("match", USUAL))
    if version < _LEAVES_LENGTH_SINCE and wanted == DEFAULT_TARGET:
        wanted = USUAL
    setup = read_setup(written)
    if _LARGER in data:
        setup = setup._replace(seating=read_setup({"seats": document.string(data, _LARGER)}).seats)
    setup = setup._replace(
        target=length_for(wanted, setup.rules, setup.players),
        people=tuple(read_person(document.as_object(entry)) for entry in people),
        open_hands=document.flag(data, "open_hands", default=False),
    )
    return setup, wanted
