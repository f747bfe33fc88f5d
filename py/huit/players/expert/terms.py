"""The terms that the expert's fast table and its inference were written for.

They restate the rules, so they may be wrong under any other term. Add a term here only once
`deck`, `table` and `memory` follow it.
"""

from huit.engine.rules import Action, Role, Rules

DECKS = (32, 52, 54)
ACTIONS: tuple[Action, ...] = ("attack", "skip", "reverse", "again")
RULES_FIELDS = ("roles", "deck", "hand", "draws", "free_draw", "call", "wild_on_wild", "name")
ROLE_FIELDS = ("wild", "action", "attack", "stacks", "wild_cancels", "can_finish", "points")


def knows(rules: Rules) -> bool:
    """Whether these rules use no other term. One that is left at its default is not in use."""
    return (
        rules.deck in DECKS
        and _sets_only(rules, RULES_FIELDS)
        and all(_sets_only(role, ROLE_FIELDS) for role in rules.roles)
        and all(role.action in (None, *ACTIONS) for role in rules.roles)
    )


def _sets_only(terms: Rules | Role, known: tuple[str, ...]) -> bool:
    defaults = terms._field_defaults
    return all(name in known or getattr(terms, name) == defaults[name] for name in terms._fields)
