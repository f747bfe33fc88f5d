"""Which cards answer an attack, and how."""

from typing import Literal, TypeAlias

from huit.engine.cards import Card, Suit, rank_of, suit_of
from huit.engine.rules import Role, Rules

Answer: TypeAlias = Literal[
    "stack",  # the next player owes the sum
    "shield",  # nobody draws
    "cancel",  # nobody draws, though a wild that attacks starts its own attack
]


def answer(rules: Rules, top: Card, suit: Suit | None, card: Card, role: Role) -> Answer | None:
    """What a card with that role in its holder's hand does to the top card's attack."""
    attack, same_rank = rules.role(top), rank_of(card) == rank_of(top)
    fits = same_rank or (rules.mixed_stacking and (role.wild or suit_of(card) == suit))
    if attack.stacks and role.action == "attack" and fits:
        return "stack"
    if role.action == "shield" and same_rank:
        return "shield"
    return "cancel" if attack.wild_cancels and role.wild else None
