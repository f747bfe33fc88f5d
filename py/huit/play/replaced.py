"""The matches that another replaced, put aside rather than lost.

Only a person deletes one that is under way, so the shelf may be long. Reading a record replays it:
whatever looks for a match first looks for some words of it in the stored texts.
"""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeVar

from huit.engine.document import read_document
from huit.engine.match import Match
from huit.engine.record import read_record, write_record
from huit.engine.refusal import Refusal
from huit.engine.shuffle import Layout
from huit.kit.documents import UNREADABLE
from huit.kit.storage import Store
from huit.play import checked
from huit.play.links import Deal, is_same_game
from huit.play.status import contains, is_playable, is_same_match, savable, supersedes
from huit.players.work import Work

_Result = TypeVar("_Result")

REPLACED = "replaced/"
ENDED = REPLACED + "ended/"  # named apart, so that none has to be replayed to make room
MAX_ENDED = 10

_at_hand: dict[str, Match | None] = {}


def stored_matches(store: Store, prefix: str = REPLACED) -> dict[str, Match]:
    """The matches that can be opened, by name, oldest first."""
    return {name: match for name in store.names(prefix) if (match := stored_match(store, name))}


def is_empty(store: Store) -> bool:
    return not (store.names(REPLACED) or store.names(UNREADABLE))


def stored_match(store: Store, name: str) -> Match | None:
    """None for one that cannot be played. It is left in place: its release may come back."""
    return playable_in(store.get(name) or "", store)


def playable_in(text: str, store: Store | None = None) -> Match | None:
    """With no `store`, the text comes from elsewhere, and every round is replayed."""
    if text in _at_hand:
        return _at_hand[text]
    try:
        match = checked.read(store, read_document(text)) if store else read_record(text)
    except Refusal:
        return None
    return match if is_playable(match) else None


def with_at_hand(texts: Sequence[str], job: Callable[[], _Result]) -> Work[_Result]:
    """Replay these records with pauses, and then do at a stroke a job that will open them."""
    try:
        for done, text in enumerate(texts):
            yield done / len(texts)
            _at_hand[text] = playable_in(text)
        yield 1
        return job()
    finally:
        _at_hand.clear()


def texts_under(store: Store, *prefixes: str) -> list[str]:
    return [store.get(name) or "" for prefix in prefixes for name in store.names(prefix)]


def copies_of(store: Store, match: Match) -> dict[str, Match]:
    """That match on the shelf, by name."""
    words = json.dumps(match.id)
    found = _holding(store, store.names(REPLACED), lambda text: words in text)
    return {name: copy for name, copy in found if is_same_match(copy, match)}


def of_deal(store: Store, prefix: str, deal: Deal) -> Iterator[Match]:
    """The matches with these cards among the records under a prefix, newest first."""
    pattern = re.compile(rf'"deal":\s*{deal.number}\b')
    found = _holding(store, reversed(store.names(prefix)), pattern.search)
    return (match for _name, match in found if is_same_game(match, deal))


def with_cards(store: Store, layout: Layout) -> Iterator[Match]:
    """The matches on the shelf whose last round was dealt so."""
    words = " ".join(layout.hands[0])
    found = _holding(store, store.names(REPLACED), lambda text: words in text)
    return (match for _name, match in found if match.rounds[-1].layout == layout)


def _holding(
    store: Store, names: Iterable[str], has_words: Callable[[str], object]
) -> Iterator[tuple[str, Match]]:
    for name in names:
        if has_words(text := store.get(name) or "") and (match := playable_in(text, store)):
            yield name, match


def folder_of(match: Match) -> str:
    return REPLACED if match.winner is None else ENDED


def keep_replaced(store: Store, match: Match) -> str:
    """Put a match aside, unless it is there already, and return its name."""
    copies = copies_of(store, match)
    for name, copy in copies.items():
        if copy == match or supersedes(copy, match):
            return name
    name = next(store.free_names(folder_of(match)))
    store.set(name, write_record(savable(match)))
    _drop_stale(store, copies, match, kept_as=name)
    return name


def drop_copies(store: Store, match: Match, *, kept_as: str) -> None:
    """Remove the copies that add nothing to a match, once it is saved under that name."""
    _drop_stale(store, copies_of(store, match), match, kept_as=kept_as)


def _drop_stale(store: Store, copies: dict[str, Match], match: Match, *, kept_as: str) -> None:
    for name, copy in copies.items():
        if name != kept_as and (contains(match, copy) or supersedes(match, copy)):
            drop(store, name, kept_as=kept_as)


def drop(store: Store, name: str, *, kept_as: str) -> None:
    """Remove a copy, which stays the lasting one until the other is saved."""
    store.protect(name, until=kept_as)
    store.set(name, None)


def drop_oldest_ended(store: Store) -> None:
    """Only one, so that what a backup has brought past the limit does not go all at once."""
    names = store.names(ENDED)
    if len(names) > MAX_ENDED and (
        oldest := next((n for n in names if stored_match(store, n)), "")
    ):
        store.set(oldest, None)
