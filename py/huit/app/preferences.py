"""The table and rules that the person last chose. Neither a link nor a file sets them."""

import json
from typing import Any

from huit.app import shelf
from huit.app.links import read_setup, write_setup
from huit.app.setup import Setup, seats_dealt, setup_of
from huit.app.storage import Store
from huit.engine import document
from huit.engine.match import Match
from huit.engine.refusal import Refusal

KEY = "preferences"
FORMAT = "huit-americain/preferences"
VERSION = 1


def preferred(store: Store) -> Setup:
    return _load(store) or Setup()


def choose(store: Store, **changes: Any) -> Setup:
    """Change some fields of the preferred setup, and return it."""
    setup = preferred(store)._replace(**changes)
    setup = setup._replace(players=seats_dealt(setup.rules, setup.players))
    store.set(KEY, json.dumps({"format": FORMAT, "version": VERSION, **write_setup(setup)}))
    return setup


def adopt(store: Store, match: Match) -> None:
    """Where none are stored, the saved match is the only trace of what the person chose."""
    if _load(store) is None:
        choose(store, **setup_of(match)._asdict())


def _load(store: Store) -> Setup | None:
    if (text := store.get(KEY)) is None:
        return None
    try:
        data = document.read_document(text)
        document.check_format(data, FORMAT, VERSION)
        return read_setup({key: str(value) for key, value in data.items()})
    except Refusal:
        shelf.keep_unreadable(store, KEY, text)
        return None
