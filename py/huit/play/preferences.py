"""The table and rules that the person last chose. Neither a link nor a record sets them."""

from typing import Any

from huit.engine import document
from huit.engine.match import Match
from huit.kit import documents
from huit.kit.storage import Store
from huit.play.links import read_setup, write_setup
from huit.play.setup import Setup, seats_dealt, setup_of

KEY = "preferences"
FORMAT = "huit-americain/preferences"
VERSION = 1


def preferred(store: Store) -> Setup:
    return _load(store) or Setup()


def choose(store: Store, **changes: Any) -> Setup:
    """Change some fields of the preferred setup, and return it."""
    setup = preferred(store)._replace(**changes)
    setup = setup._replace(players=seats_dealt(setup.rules, setup.players))
    documents.save(store, KEY, {"format": FORMAT, "version": VERSION, **write_setup(setup)})
    return setup


def adopt(store: Store, match: Match) -> None:
    """Where none are stored, the saved match is the only trace of what the person chose."""
    if _load(store) is None:
        choose(store, **setup_of(match)._asdict())


def merge(store: Store, others: document.Data) -> None:
    """Take another device's document in place of this one's."""
    if (setup := _from_data(others)) != _load(store):
        choose(store, **setup._asdict())


def _load(store: Store) -> Setup | None:
    return documents.load(store, KEY, _from_data)


def _from_data(data: document.Data) -> Setup:
    document.check_format(data, FORMAT, VERSION)
    return read_setup({key: str(value) for key, value in data.items()})
