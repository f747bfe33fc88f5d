"""This device's ledger in storage. It is read afresh each time, since tabs share it."""

from huit.engine.document import Data
from huit.features.statistics import journal, stored
from huit.features.statistics.ledger import Ledger, add, merge, without_abandonment
from huit.features.statistics.ledger_format import (
    check_room,
    ledger_from_data,
    ledger_to_data,
    read_device,
)
from huit.kit import documents
from huit.kit.storage import Store
from huit.play.setup import random_id

KEY = "statistics/ledger"


def up_to_date(store: Store, imported: Ledger | None = None, resumed: str = "") -> Ledger:
    """The ledger, once the journal and any imported ledger have been entered in it.

    `resumed` is the key of a match that is to count as abandoned no longer.
    """
    # The device's name lives and dies with its ledger, so that no number is ever given twice.
    device, saved = stored.load(store, KEY, _from_data) or (random_id(), Ledger())
    waiting = journal.load(store)
    ledger = saved
    if imported:
        ledger = merge(ledger, imported)
        check_room(ledger)
    if waiting:
        ledger = add(ledger, device, waiting)
    if resumed:
        ledger = without_abandonment(ledger, resumed)
    if ledger != saved:
        documents.save(store, KEY, {**ledger_to_data(ledger), "device": device})
    if waiting:
        store.protect(journal.KEY, until=KEY)
        store.set(journal.KEY, None)
    return ledger


def peek(store: Store) -> Ledger:
    """The same ledger, with nothing written."""
    device, saved = stored.load(store, KEY, _from_data) or (random_id(), Ledger())
    return add(saved, device, journal.load(store))


def _from_data(data: Data) -> tuple[str, Ledger]:
    ledger = ledger_from_data(data)
    return read_device(data), ledger
