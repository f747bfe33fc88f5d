"""The rule sets that the person has saved.

Each is stored alone, in the format of `huit.engine.rules_format`. So one that is damaged, or that a
later release wrote, harms no other and is never written over.
"""

import json
from collections.abc import Iterable, Iterator
from functools import cache

from huit.engine.document import read_document
from huit.engine.refusal import Refusal
from huit.engine.rules import Rules
from huit.engine.rules_format import rules_from_data, rules_to_data
from huit.kit.names import numbered, rules_name, rules_names
from huit.kit.storage import Store

PREFIX = "rules/"


def entries(store: Store) -> dict[str, Rules]:
    """The saved sets by their keys, oldest first."""
    return {key: found for key, found in _read_all(store) if isinstance(found, Rules)}


def unreadable(store: Store) -> list[Refusal]:
    """For each saved set that cannot be opened, why."""
    return [found for _key, found in _read_all(store) if isinstance(found, Refusal)]


def saved_sets(store: Store) -> list[Rules]:
    return list(entries(store).values())


def key_of(store: Store, rules: Rules) -> str:
    """The key of a set that is saved."""
    return next(key for key, saved in entries(store).items() if saved == rules)


def named_apart(store: Store, rules: Rules, in_place_of: Rules | None = None) -> Rules:
    """The set as it would be saved: numbered, if another has its name."""
    names, name = rules_names(saved_sets(store)), rules_name(rules)
    taken = {it.casefold() for other, it in names.items() if other != in_place_of}
    tried = (rules if it == name else rules._replace(name=it) for it in numbered(name))
    return next(it for it in tried if it in names or rules_name(it).casefold() not in taken)


def save(store: Store, rules: Rules, in_place_of: Rules | None = None) -> bool:
    """Save a set, once. False if it will not outlive this visit.

    The set to replace is told by its content: another tab may have given its key to another.
    """
    keys = {saved: key for key, saved in entries(store).items()}
    old = keys.get(in_place_of) if in_place_of else None
    key = keys.get(rules) or old or next(store.free_names(PREFIX))
    is_safe = _write(store, key, rules)
    if old and old != key:
        store.protect(old, until=key)
        store.set(old, None)
    return is_safe


def delete(store: Store, rules: Rules) -> None:
    for key, saved in entries(store).items():
        if saved == rules:
            store.set(key, None)


def restore(store: Store, key: str, rules: Rules) -> bool:
    """Like `save`, in the place that it had: namesakes are numbered by their order."""
    return _write(store, key, rules) if store.get(key) is None else save(store, rules)


def merge(store: Store, sets: Iterable[Rules]) -> int:
    """Add those of these sets that are not saved yet, whatever their names. Returns how many."""
    known = set(saved_sets(store))
    new = [rules for rules in dict.fromkeys(sets) if rules not in known]
    for rules, key in zip(new, store.free_names(PREFIX), strict=False):
        _write(store, key, rules)
    return len(new)


def _read_all(store: Store) -> Iterator[tuple[str, Rules | Refusal]]:
    return ((key, _read(store.get(key) or "")) for key in store.names(PREFIX))


@cache  # each drawing of a list asks for them all
def _read(text: str) -> Rules | Refusal:
    try:
        return rules_from_data(read_document(text))
    except Refusal as refusal:
        return refusal


def _write(store: Store, key: str, rules: Rules) -> bool:
    return store.set(key, json.dumps(rules_to_data(rules)))
