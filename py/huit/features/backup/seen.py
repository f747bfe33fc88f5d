"""The backups that this device has written or read. What they would replace is old news."""

import hashlib
import json

from huit.engine.record import match_to_data
from huit.features.backup.file import Backup
from huit.kit.storage import Store

KEY = "backups-seen"
MOST_KEPT = 200


def is_seen(store: Store, backup: Backup) -> bool:
    return _mark(backup) in (store.get(KEY) or "").split()


def remember(store: Store, backup: Backup) -> str:
    """Note this backup, and those that its own device had seen. Returns the stored text."""
    theirs = (backup.stored or {}).get(KEY, "").split()
    marks = dict.fromkeys([*theirs, *(store.get(KEY) or "").split(), _mark(backup)])
    text = " ".join(list(marks)[-MOST_KEPT:])
    store.set(KEY, text)
    return text


def _mark(backup: Backup) -> str:
    """The same for any spelling of the file. The parts left out merge, and so never replace."""
    stored = {name: text for name, text in (backup.stored or {}).items() if name != KEY}
    content = json.dumps([match_to_data(backup.match), backup.settings, stored], sort_keys=True)
    return hashlib.sha256(content.encode()).hexdigest()[:12]
