"""What a role belongs to: a whole rank, or one card that has a role of its own."""

from collections.abc import Sequence
from typing import TypeAlias

from dom import Child, to_text
from huit.engine.cards import Card, Rank, rank_of, suit_of
from huit.engine.rules import Rules
from huit.kit.card_names import a_rank, card_name, rank_index, rank_name, suit_symbol, the_card
from huit.kit.language import capitalised

Subject: TypeAlias = Rank | Card


def is_card(subject: Subject) -> bool:
    return subject != rank_of(subject)


def ranks_in_order(rules: Rules) -> list[Rank]:
    """The deck's ranks as people list them: a short deck runs up to the ace."""
    return sorted(rules.ranks, key=lambda rank: rank == "A" and "2" not in rules.ranks)


def whole_rank(rules: Rules, rank: Rank) -> list[Card]:
    return [card for card in rules.cards if rank_of(card) == rank]


def cards_of(rules: Rules, subject: Subject) -> list[Card]:
    """The cards that take their role from it."""
    if is_card(subject):
        return [subject]
    apart = dict(rules.card_roles)
    return [card for card in whole_rank(rules, subject) if card not in apart]


def subjects(rules: Rules) -> list[Subject]:
    """Each rank that still speaks for a card, followed by its cards that stand apart."""
    found: list[Subject] = []
    for rank in ranks_in_order(rules):
        apart = [card for card, _role in rules.card_roles if rank_of(card) == rank]
        found += [rank, *apart] if not apart or cards_of(rules, rank) else apart
    return found


def sample(rules: Rules, subject: Subject) -> Card:
    """A card to stand for it: a heart, where there is one."""
    cards = cards_of(rules, subject) or whole_rank(rules, subject)
    return next((card for card in cards if card[1] in "HR"), cards[0])


def title(named: Sequence[Subject]) -> str:
    return capitalised(", ".join(card_name(s) if is_card(s) else rank_name(s) for s in named))


def index(subject: Subject) -> Child:
    """As in a card's corner, for the eye alone."""
    suit = suit_of(subject) if is_card(subject) else None
    return [rank_index(rank_of(subject)), suit_symbol(suit) if suit else None]


def as_object(subject: Subject) -> str:
    """After a verb: "a 7", "the queen of spades"."""
    return to_text(the_card(subject)) if is_card(subject) else a_rank(subject)
