"""The terms that the expert's fast table and its inference were written for.

They restate the rules, so they may be wrong under any other term. Add a term here only once
`deck`, `table`, `onlooker` and `memory` follow it.
"""

from huit.engine.rules import Action, Role, Rules

DECKS = (32, 36, 52, 54)
ACTIONS: tuple[Action, ...] = ("attack", "skip", "reverse", "again", "shield")
RULES_FIELDS = (
    *("roles", "card_roles", "deck", "hand", "name", "wild_on_wild", "several", "countdown"),
    *("draws", "free_draw", "draw_ends_turn", "mixed_stacking", "play_after_penalty"),
    *("call", "call_penalty", "catch", "penalty_scoring"),
)
ROLE_FIELDS = (
    *("wild", "action", "attack", "stacks", "wild_cancels", "passed_on"),
    *("can_finish", "points", "doubles"),
)


def knows(rules: Rules) -> bool:
    """Whether these rules use no other term. One that is left at its default is not in use."""
    roles = (*rules.roles, *dict(rules.card_roles).values())
    return (
        rules.deck in DECKS
        and _sets_only(rules, RULES_FIELDS)
        and all(_sets_only(role, ROLE_FIELDS) for role in roles)
        and all(role.action in (None, *ACTIONS) for role in roles)
    )


def _sets_only(terms: Rules | Role, known: tuple[str, ...]) -> bool:
    defaults = terms._field_defaults
    return all(name in known or getattr(terms, name) == defaults[name] for name in terms._fields)
