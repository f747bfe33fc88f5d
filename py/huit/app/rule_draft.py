"""A rule set being edited. It is stored at every change, so no accident loses it."""

from itertools import count
from typing import Any, NamedTuple

from huit.app import documents, rulebook
from huit.app.i18n import _
from huit.app.storage import Store
from huit.engine import document
from huit.engine.cards import JOKER, Rank
from huit.engine.refusal import Refusal
from huit.engine.rules import ALL_RANKS, Rules, roles
from huit.engine.rules_format import (
    MAX_NAME,
    check_playable,
    read_rules,
    read_terms,
    rules_to_data,
    write_rules,
)

KEY = "rules-draft"
FORMAT = "huit-americain/rules-draft"
VERSION = 1

FIRST_ATTACK = 2  # the cards that a new attack gives


class Draft(NamedTuple):
    terms: Rules  # with the roles of ranks that the deck lacks, in case it changes back
    replaces: Rules | None = None  # the saved set being edited

    @property
    def rules(self) -> Rules:
        """What saving would give."""
        by_rank = {rank: self.terms.role(rank) for rank in self.terms.ranks}
        if JOKER in by_rank:
            by_rank[JOKER] = by_rank[JOKER]._replace(wild=True)
        return self.terms._replace(roles=roles(by_rank))

    @property
    def obstacle(self) -> Refusal | None:
        """Why no game can be played with it, if none can."""
        try:
            check_playable(self.rules)
        except Refusal as refusal:
            return refusal
        return None

    def named(self, name: str) -> "Draft":
        return self.with_terms(name=" ".join(name.split())[:MAX_NAME].strip())

    def with_terms(self, **terms: Any) -> "Draft":
        return self._replace(terms=self.terms._replace(**terms))

    def with_role(self, rank: Rank, **terms: Any) -> "Draft":
        role = self.terms.role(rank)._replace(**terms)
        if role.action == "attack":
            role = role._replace(attack=role.attack or FIRST_ATTACK)
        else:
            role = role._replace(attack=0, stacks=False, wild_cancels=False)
        every_role = {r: self.terms.role(r) for r in ALL_RANKS}
        return self.with_terms(roles=roles({**every_role, rank: role}))


def copy_of(store: Store, rules: Rules) -> Draft:
    return Draft(rules).named(_unused_name(store))


def finish(store: Store, draft: Draft) -> tuple[Rules, bool]:
    """Turn a playable draft into a saved set. Returns it, and whether it outlives this visit."""
    rules = draft.rules._replace(name=draft.terms.name or _unused_name(store))
    is_safe = rulebook.save(store, rules, draft.replaces)
    # Until the set is saved, the stored draft is all that the next visit would find of this work.
    store.protect(KEY, until=rulebook.key_of(store, rules))
    keep(store, None)
    return rules, is_safe


def kept(store: Store) -> Draft | None:
    return documents.load(store, KEY, _from_data)


def keep(store: Store, draft: Draft | None) -> None:
    """Store the draft, or drop it with None."""
    if draft:
        documents.save(store, KEY, _to_data(draft))
    else:
        store.set(KEY, None)


def _from_data(data: document.Data) -> Draft:
    document.check_format(data, FORMAT, VERSION)
    terms = read_terms(document.as_object(document.field(data, "terms")))
    return Draft(terms, read_rules(data["replaces"]) if data.get("replaces") else None)


def _to_data(draft: Draft) -> dict[str, object]:
    return {
        "format": FORMAT,
        "version": VERSION,
        "terms": rules_to_data(draft.terms),
        "replaces": write_rules(draft.replaces) if draft.replaces else None,
    }


def _unused_name(store: Store) -> str:
    taken = {rules.name for rules in rulebook.saved_sets(store)}
    names = (_("My rules") + (f" {number}" if number > 1 else "") for number in count(1))
    return next(name for name in names if name not in taken)
