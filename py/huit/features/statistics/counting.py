"""Adds a match to the statistics."""

import time

from huit.engine.match import Match
from huit.features.statistics import journal, recent
from huit.features.statistics.result import result_of
from huit.kit.storage import Store
from huit.play.status import is_together

JOURNAL_LENGTH = 50


def count(store: Store, match: Match) -> None:
    """A match has ended, or was replaced while under way. Hearing of it again changes nothing."""
    if match.tags.guest:
        return
    if is_together(match):
        from huit.features.statistics import together

        together.count(store, match)
    else:
        result = result_of(match, int(time.time()))
        waiting = journal.append(store, result)
        recent.keep(store, match, result)
        if waiting >= JOURNAL_LENGTH:
            from huit.features.statistics import archive

            archive.up_to_date(store)
