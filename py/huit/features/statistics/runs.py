"""Whether the latest matches have all ended alike."""

from huit.engine.match import Match
from huit.features.statistics import journal
from huit.features.statistics.result import Result, key_of
from huit.kit.storage import Store


def ends_a_run(store: Store, match: Match, length: int) -> bool:
    """Whether it is the last of that many wins, or losses, in a row against one level."""
    latest = _finished(journal.load(store))[-length:]
    if len(latest) < length and _are_alike(latest):
        from huit.features.statistics import archive  # slow after years of play

        latest = _finished(archive.peek(store).results)[-length:]
    return len(latest) == length and _are_alike(latest) and latest[-1].key == key_of(match)


def _finished(results: list[Result]) -> list[Result]:
    return [result for result in results if result.is_finished]


def _are_alike(results: list[Result]) -> bool:
    return len({(result.ending, result.table.level) for result in results}) <= 1
