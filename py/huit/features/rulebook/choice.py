"""How the rulebook and the preferred rules follow each other."""

from huit.engine.presets import preset_name
from huit.engine.rules import Rules
from huit.features.rulebook import saved
from huit.features.rulebook.draft import Draft, finish
from huit.kit.storage import Store
from huit.play import preferences
from huit.play.setup import Setup


def keep_rules(store: Store, rules: Rules) -> None:
    """A set that is played is saved, so that it outlasts the next choice."""
    if not preset_name(rules):
        saved.save(store, rules)


def choose_rules(store: Store, rules: Rules) -> Setup:
    """Prefer a set, and return what to deal."""
    keep_rules(store, rules)
    return preferences.choose(store, rules=rules)


def save_draft(store: Store, draft: Draft, in_force: Rules) -> tuple[Rules, bool]:
    """Like `finish`. A new version of the rules being played is dealt from now on."""
    rules, is_safe = finish(store, draft)
    if draft.replaces in (in_force, preferences.preferred(store).rules):
        preferences.choose(store, rules=rules)
    return rules, is_safe
