"""What the house rules have to say in play, gathered from their entries."""

from huit.kit.house_rules.actions import ACTION_ENTRIES
from huit.kit.house_rules.card_terms import CARD_TERMS
from huit.kit.house_rules.entries import ActionEntry, CardTerm, GameTerm, Refusals, Tellings
from huit.kit.house_rules.game_terms import GAME_TERMS

_ENTRIES: list[ActionEntry | CardTerm | GameTerm] = [
    *ACTION_ENTRIES.values(),
    *CARD_TERMS.values(),
    *GAME_TERMS.values(),
]

TELLINGS: Tellings = {kind: tell for entry in _ENTRIES for kind, tell in entry.tellings.items()}
REFUSALS: Refusals = {cause: why for entry in _ENTRIES for cause, why in entry.refusals.items()}
