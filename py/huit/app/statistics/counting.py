"""Adds a match to the statistics."""

from huit.app.session import Slot
from huit.app.statistics import daily
from huit.app.storage import Store
from huit.engine.match import Match


def count(store: Store, slot: Slot, match: Match) -> None:
    """A match has ended, or was replaced while under way."""
    if slot == "daily":
        daily.note(store, match)
