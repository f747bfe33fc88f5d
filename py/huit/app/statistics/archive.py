"""This device's ledger in storage. It is read afresh each time, since tabs share it."""

from huit.app.setup import random_id
from huit.app.statistics import journal, stored
from huit.app.statistics.ledger import Ledger, add, merge
from huit.app.statistics.ledger_format import ledger_from_data, ledger_to_data, read_device
from huit.app.storage import Store
from huit.engine.document import Data

KEY = "statistics/ledger"


def up_to_date(store: Store, imported: Ledger | None = None) -> Ledger:
    """The ledger, once the journal and any imported ledger have been entered in it."""
    # The device's name lives and dies with its ledger, so that no number is ever given twice.
    device, ledger = stored.load(store, KEY, _from_data) or (random_id(), Ledger())
    waiting = journal.load(store)
    if imported:
        # Two ledgers within the limits may pass them together: refuse that before saving it.
        ledger = ledger_from_data(ledger_to_data(merge(ledger, imported)))
    if waiting:
        ledger = add(ledger, device, waiting)
    if not imported and not waiting:
        return ledger
    if stored.save(store, KEY, {**ledger_to_data(ledger), "device": device}):
        journal.clear(store)
    return ledger


def _from_data(data: Data) -> tuple[str, Ledger]:
    ledger = ledger_from_data(data)
    return read_device(data), ledger
