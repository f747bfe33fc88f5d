"""The household's results in storage. They are read afresh each time, since tabs share them."""

import time
from collections.abc import Sequence

from huit.engine.match import Match
from huit.features.household import results
from huit.features.household.entry import entry_of
from huit.features.household.identity import recognised
from huit.features.household.results import Results
from huit.features.statistics import stored
from huit.features.statistics.result import key_of
from huit.kit import documents, household
from huit.kit.household import Member
from huit.kit.storage import Store


def load(store: Store) -> Results:
    return stored.load(store, results.KEY, results.from_data) or results.NONE


def count(store: Store, match: Match) -> None:
    """An abandoned match counts for nobody."""
    if match.winner is not None and (key := key_of(match)) not in load(store).matches:
        add(store, entry_of(match, key, int(time.time()), store))


def add(store: Store, others: Results, newcomers: Sequence[Member] = ()) -> Results:
    """Merge in some results, and people who may have none yet. Returns the whole."""
    ours = load(store)
    named = Results({}, results.latest(newcomers))
    whole = results.merged(results.merged(ours, others), named)
    whole = recognised(whole, household.members(store), newcomers)
    if (whole.matches, whole.same) != (ours.matches, ours.same):
        documents.save(store, results.KEY, results.to_data(whole))
    return whole
