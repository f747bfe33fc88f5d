"""A rule set being edited. It is stored at every change, so no accident loses it."""

from typing import Any, NamedTuple

from huit.engine import document
from huit.engine.cards import JOKER, Card, rank_of
from huit.engine.naming import clean_name
from huit.engine.refusal import Refusal
from huit.engine.rules import ALL_RANKS, PLAIN, Role, Rules, card_roles, check_playable, roles
from huit.engine.rules_format import MAX_NAME, read_rules, read_terms, rules_to_data, write_rules
from huit.features.rulebook import saved
from huit.kit import documents
from huit.kit.house_rules.card_terms import ACTION_ENTRIES, CARD_TERMS
from huit.kit.house_rules.game_terms import GAME_TERMS
from huit.kit.house_rules.subjects import Subject, is_card
from huit.kit.language import _
from huit.kit.names import free_name, rules_names
from huit.kit.storage import Store

KEY = "rules-draft"
FORMAT = "huit-americain/rules-draft"
VERSION = 1


class Draft(NamedTuple):
    terms: Rules  # with what the deck or another term leaves out, in case that changes back
    replaces: Rules | None = None  # the saved set being edited

    @property
    def rules(self) -> Rules:
        """What saving would give."""
        terms = self.terms
        by_rank = {rank: self._role_saved(rank) for rank in terms.ranks}
        by_card = {card: self._role_saved(card) for card, _role in terms.card_roles}
        apart = {
            card: role
            for card, role in by_card.items()
            if card in terms.cards and not _is_like(role, by_rank[rank_of(card)])
        }
        rules = terms._replace(roles=roles(by_rank), card_roles=card_roles(apart))
        idle: dict[str, Any] = {
            name: term.otherwise for name, term in GAME_TERMS.items() if not term.applies(rules)
        }
        return rules._replace(**idle)

    def _role_saved(self, subject: Subject) -> Role:
        role = self.terms.role(subject)
        is_wild = rank_of(subject) == JOKER or (role.wild and not self.terms.countdown)
        return role._replace(wild=is_wild, names_suit=role.names_suit or not is_wild)

    @property
    def obstacle(self) -> Refusal | None:
        """Why no game can be played with it, if none can."""
        try:
            check_playable(self.rules)
        except Refusal as refusal:
            return refusal
        return None

    def named(self, name: str) -> "Draft":
        return self.with_terms(name=clean_name(name, MAX_NAME))

    def with_terms(self, **terms: Any) -> "Draft":
        """A countdown brings its own wilds: where it leaves none, the eights take over."""
        draft = self._replace(terms=self.terms._replace(**terms))
        if self.terms.countdown and not draft.terms.countdown:
            rules = draft.rules
            if not any(rules.role(card).wild for card in rules.cards):
                for eight in ("8", *(it for it, _role in rules.card_roles if rank_of(it) == "8")):
                    draft = draft.with_role(eight, wild=True)
        return draft

    def side_effect(self, before: "Draft") -> str | None:
        """What `with_terms` did besides what was asked."""
        has_new_wilds = self.terms.roles != before.terms.roles
        return _("With no countdown, the eights are wild.") if has_new_wilds else None

    def with_role(self, subject: Subject, **terms: Any) -> "Draft":
        """A card that had no role of its own starts from its rank's."""
        role, by_card = self.terms.role(subject), dict(self.terms.card_roles)
        if is_card(subject) and subject not in by_card:
            role = role._replace(points=None)
        if (action := terms.get("action", role.action)) != role.action:
            plain = {n: getattr(PLAIN, n) for n, term in CARD_TERMS.items() if term.part_of}
            first = ACTION_ENTRIES[action].first_terms if action else {}
            role = role._replace(**{**plain, **first})
        role = role._replace(**terms)
        if not (role.wild or role.names_suit):  # which could not be read back
            is_joker = rank_of(subject) == JOKER
            role = role._replace(wild=is_joker, names_suit=not is_joker)
        if is_card(subject):
            if _is_like(role, self.terms.role(rank_of(subject))):
                return self.without(subject)
            return self.with_terms(card_roles=card_roles({**by_card, subject: role}))
        every_role = {r: self.terms.role(r) for r in ALL_RANKS}
        return self.with_terms(roles=roles({**every_role, subject: role}))

    def without(self, card: Card) -> "Draft":
        """With that card like the rest of its rank again."""
        kept = {other: role for other, role in self.terms.card_roles if other != card}
        return self.with_terms(card_roles=card_roles(kept))


def _is_like(own: Role, of_rank: Role) -> bool:
    """A card with no points of its own has those of its rank."""
    return own._replace(points=own.points or of_rank.points) == of_rank


def copy_of(store: Store, rules: Rules) -> Draft:
    return Draft(rules).named(_unused_name(store))


def finish(store: Store, draft: Draft) -> tuple[Rules, bool]:
    """Turn a playable draft into a saved set. Returns it, and whether it outlives this visit."""
    rules = draft.rules._replace(name=draft.terms.name or _unused_name(store))
    rules = saved.named_apart(store, rules, draft.replaces)
    is_safe = saved.save(store, rules, draft.replaces)
    # Until the set is saved, the stored draft is all that the next visit would find of this work.
    store.protect(KEY, until=saved.key_of(store, rules))
    keep(store, None)
    return rules, is_safe


def kept(store: Store) -> Draft | None:
    return documents.load(store, KEY, _from_data)


def keep(store: Store, draft: Draft | None) -> None:
    """Store the draft, or drop it with None."""
    if draft:
        replaces = write_rules(draft.replaces) if draft.replaces else None
        content = {"terms": rules_to_data(draft.terms), "replaces": replaces}
        documents.save(store, KEY, {"format": FORMAT, "version": VERSION, **content})
    else:
        store.set(KEY, None)


def _from_data(data: document.Data) -> Draft:
    document.check_format(data, FORMAT, VERSION)
    terms = read_terms(document.as_object(document.field(data, "terms")))
    return Draft(terms, read_rules(data["replaces"]) if data.get("replaces") else None)


def _unused_name(store: Store) -> str:
    return free_name(_("My rules"), rules_names(saved.saved_sets(store)).values())
