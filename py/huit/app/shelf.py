"""What was put aside rather than lost: replaced matches, and saves that cannot be read."""

from huit.app.setup import is_playable, is_under_way
from huit.app.storage import Store
from huit.engine.match import Match
from huit.engine.record import read_record, write_record
from huit.engine.refusal import Refusal

REPLACED = "replaced/"
UNREADABLE = "unreadable/"
MAX_REPLACED = 10


def replaced_matches(store: Store) -> dict[str, Match]:
    """The matches that can be taken back, by name, oldest first."""
    found = {}
    for name in store.names(REPLACED):
        if match := replaced_match(store, name):
            found[name] = match
    return found


def replaced_match(store: Store, name: str) -> Match | None:
    try:
        match = read_record(store.get(name) or "")
    except Refusal:
        return None  # left in place: the release that wrote it may come back
    return match if is_playable(match) else None


def keep_replaced(store: Store, match: Match) -> tuple[str, bool]:
    """Put a match aside. Returns its name, and whether it will outlive this visit."""
    name = next(store.free_names(REPLACED))
    return name, store.set(name, write_record(match))


def make_room(store: Store) -> None:
    """Drop replaced matches past the limit: first those with nothing at stake, then the oldest."""
    if len(store.names(REPLACED)) <= MAX_REPLACED:
        return
    kept = replaced_matches(store)
    older = sorted(list(kept)[:-1], key=lambda name: is_under_way(kept[name]))
    for name in older[: max(0, len(kept) - MAX_REPLACED)]:
        store.set(name, None)


def keep_unreadable(store: Store, name: str, text: str) -> str:
    """Copy a saved text, untouched, out of harm's way, and return the copy's name."""
    for copy in store.names(UNREADABLE):
        if store.get(copy) == text:
            return copy
    copy = next(store.free_names(UNREADABLE))
    if not store.set(copy, text):
        store.protect(name)
    return copy
