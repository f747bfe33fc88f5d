"""What was put aside rather than lost: replaced matches, and saves that cannot be read."""

import json

from huit.app.kinship import contains, is_same_match, supersedes
from huit.app.length import savable
from huit.app.setup import is_playable, is_touched, is_under_way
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


def listed(store: Store) -> dict[str, Match]:
    """Those worth showing: an untouched deal has nothing to resume."""
    return {name: match for name, match in replaced_matches(store).items() if is_touched(match)}


def is_empty(store: Store) -> bool:
    matches = (replaced_match(store, name) for name in store.names(REPLACED))
    return not store.names(UNREADABLE) and not any(map(is_touched, filter(None, matches)))


def replaced_match(store: Store, name: str) -> Match | None:
    """None for one that cannot be played. It is left in place: its release may come back."""
    return playable_in(store.get(name) or "")


def playable_in(text: str) -> Match | None:
    try:
        match = read_record(text)
    except Refusal:
        return None
    return match if is_playable(match) else None


def copies_of(store: Store, match: Match) -> dict[str, Match]:
    """That match on the shelf, by name. Only the records that hold its id are replayed."""
    written_id = json.dumps(match.id)
    names = [name for name in store.names(REPLACED) if written_id in (store.get(name) or "")]
    found = {name: replaced_match(store, name) for name in names}
    return {name: copy for name, copy in found.items() if copy and is_same_match(copy, match)}


def keep_replaced(store: Store, match: Match) -> str:
    """Put a match aside, unless it is there already, and return its name."""
    for name, copy in copies_of(store, match).items():
        if copy == match or supersedes(copy, match):
            return name
    name = next(store.free_names(REPLACED))
    store.set(name, write_record(savable(match)))
    drop_copies(store, match, kept_as=name)
    return name


def drop_copies(store: Store, match: Match, *, kept_as: str) -> None:
    """Remove the copies that add nothing to a match, once it is saved under that name."""
    for name, copy in copies_of(store, match).items():
        if name != kept_as and (contains(match, copy) or supersedes(match, copy)):
            drop(store, name, kept_as=kept_as)


def drop(store: Store, name: str, *, kept_as: str) -> None:
    """Remove a copy, which stays the lasting one until the other is saved."""
    store.protect(name, until=kept_as)
    store.set(name, None)


def make_room(store: Store) -> None:
    """Past the limit, drop one match: one with nothing at stake if possible, else the oldest.

    Only one, so that a shelf which a backup has overfilled does not lose its excess all at once.
    """
    if len(store.names(REPLACED)) <= MAX_REPLACED:
        return
    kept = replaced_matches(store)
    if len(kept) > MAX_REPLACED:
        stakes = {name: (is_under_way(match), is_touched(match)) for name, match in kept.items()}
        store.set(min(list(kept)[:-1], key=stakes.__getitem__), None)


def keep_unreadable(store: Store, text: str) -> str:
    """Copy a text, untouched, out of harm's way, and return the copy's name."""
    for copy in store.names(UNREADABLE):
        if store.get(copy) == text:
            return copy
    copy = next(store.free_names(UNREADABLE))
    store.set(copy, text)
    return copy
