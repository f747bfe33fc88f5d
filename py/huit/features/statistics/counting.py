"""What the end of a match asks of the statistics."""

import time

from huit.engine.match import Match
from huit.features.statistics import friends, history, recent
from huit.features.statistics.result import key_of, result_of
from huit.kit.storage import Store
from huit.play.status import is_together


def count(store: Store, match: Match) -> None:
    """A match has ended, or was replaced while under way. Hearing of it again changes nothing."""
    if match.tags.guest:
        return
    if is_together(match):
        from huit.features.statistics import together

        together.count(store, match)
    else:
        result = result_of(match, int(time.time()))
        history.add(store, result)
        recent.keep(store, match, result)
        friends.count(store, match)


def ends_a_run(store: Store, match: Match, length: int) -> bool:
    """Whether it is the last of that many wins, or losses, in a row against one level."""
    read = history.History({})
    for page in history.latest_pages(store):
        read = history.merged(page, read)
        run = [result for result in read.results if result.is_finished][-length:]
        if len(run) == length:
            kinds = {(result.ending, result.table.level) for result in run}
            return len(kinds) == 1 and run[-1].key == key_of(match)
    return False
