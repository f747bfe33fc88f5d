"""Results waiting to enter the ledger, so that ending a match stays quick after years of play."""

from huit.engine import document
from huit.engine.document import Data
from huit.features.statistics import stored
from huit.features.statistics.result import VERSION, Result, read_result, version_for, write_result
from huit.kit import documents
from huit.kit.storage import Store

KEY = "statistics/journal"
FORMAT = "huit-americain/journal"


def load(store: Store) -> list[Result]:
    return stored.load(store, KEY, _from_data) or []


def append(store: Store, result: Result) -> int:
    """Add a result, unless its match has the last word already. Returns how many wait."""
    results = load(store)
    earlier = [other for other in results if other.key == result.key]
    if not earlier or result.may_follow(earlier[-1]):
        results.append(result)
        lines = [write_result(each) for each in results]
        version = version_for(results)
        documents.save(store, KEY, {"format": FORMAT, "version": version, "results": lines})
    return len(results)


def _from_data(data: Data) -> list[Result]:
    document.check_format(data, FORMAT, VERSION)
    return [read_result(line) for line in document.strings(data, "results")]
