"""Adds a match to the statistics."""

import time

from huit.app.session import Slot
from huit.app.setup import is_guest
from huit.app.statistics import daily, journal, recent
from huit.app.statistics.result import result_of
from huit.app.storage import Store
from huit.engine.match import Match

JOURNAL_LENGTH = 50


def count(store: Store, slot: Slot, match: Match) -> None:
    """A match has ended, or was replaced while under way. Hearing of it again changes nothing."""
    if slot == "daily":
        daily.note(store, match)
    elif slot == "game" and not is_guest(match):
        result = result_of(match, int(time.time()))
        waiting = journal.append(store, result)
        recent.keep(store, match, result)
        if waiting >= JOURNAL_LENGTH:
            from huit.app.statistics import archive

            archive.up_to_date(store)
