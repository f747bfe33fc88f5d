"""How the rulebook and the preferred rules follow each other."""

from huit.app import preferences, rule_draft, rulebook
from huit.app.rule_draft import Draft
from huit.app.setup import Setup
from huit.app.storage import Store
from huit.engine.presets import preset_name
from huit.engine.rules import Rules


def choose_rules(store: Store, rules: Rules) -> Setup:
    """Prefer a set, and save it so that it outlasts the next choice. Returns what to deal."""
    if not preset_name(rules):
        rulebook.save(store, rules)
    return preferences.choose(store, rules=rules)


def save_draft(store: Store, draft: Draft, in_force: Rules) -> tuple[Rules, bool]:
    """Like `rule_draft.finish`. A new version of the rules being played is dealt from now on."""
    rules, is_safe = rule_draft.finish(store, draft)
    if draft.replaces in (in_force, preferences.preferred(store).rules):
        preferences.choose(store, rules=rules)
    return rules, is_safe
