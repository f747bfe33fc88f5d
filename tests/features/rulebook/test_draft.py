"""A rule set being edited."""

import pytest

from huit.engine.presets import CLASSIC, PRESETS
from huit.engine.rules import PLAIN, Role
from huit.features.rulebook import draft as rule_draft
from huit.features.rulebook import saved as rulebook
from huit.features.rulebook.draft import Draft
from huit.kit import documents
from huit.kit.storage import Store
from tests.fakes import FakeStorage

OURS = CLASSIC._replace(name="Ours", hand=6)
THEIRS = PRESETS["pesten"]._replace(name="Theirs")


def store_on(storage=None):
    return Store(storage or FakeStorage(), lambda: None)


@pytest.mark.parametrize("text", ["{", '{"format": "huit-americain/rules-draft", "version": 2}'])
def test_an_unreadable_draft_is_put_aside(text):
    store = store_on(FakeStorage(**{rule_draft.KEY: text}))
    assert rule_draft.kept(store) is None
    assert [store.get(name) for name in store.names(documents.UNREADABLE)] == [text]


def test_a_draft_that_cannot_be_played_is_kept_and_says_why():
    store, draft = store_on(), Draft(OURS).with_terms(deck=32, hand=16)
    rule_draft.keep(store, draft)
    assert rule_draft.kept(store) == draft
    assert "32 cards are too few" in str(draft.obstacle)


def test_changing_the_deck_and_back_loses_no_effect():
    short = Draft(THEIRS).with_terms(deck=32)
    assert short.obstacle is None
    assert short.rules.role("2") == short.rules.role("X") == PLAIN
    assert short.with_terms(deck=54).rules == THEIRS


def test_jokers_arrive_wild():
    assert Draft(CLASSIC).with_terms(deck=54).rules.role("X") == Role(wild=True)


def test_only_an_attack_has_an_attacks_terms():
    attack = Draft(CLASSIC).with_role("K", action="attack").with_role("K", stacks=True)
    assert attack.rules.role("K") == Role(action="attack", attack=2, stacks=True)
    assert attack.with_role("K", action="skip").rules.role("K") == Role(action="skip")


def test_a_name_is_tidied_as_the_format_would_read_it():
    assert Draft(CLASSIC).named("  Chez \n Mémé ").rules.name == "Chez Mémé"
    assert Draft(CLASSIC).named("x" * 39 + " y").rules.name == "x" * 39


def test_finishing_saves_the_draft_under_a_free_name_and_drops_it():
    store = store_on()
    rule_draft.finish(store, rule_draft.copy_of(store, CLASSIC))
    rule_draft.keep(store, Draft(OURS).named(" "))
    rule_draft.finish(store, rule_draft.kept(store))
    assert [rules.name for rules in rulebook.saved_sets(store)] == ["My rules", "My rules 2"]
    assert rule_draft.kept(store) is None


def test_with_no_room_to_save_the_set_lasts_the_visit_and_its_draft_the_next():
    storage = FakeStorage()
    store = store_on(storage)
    rule_draft.keep(store, Draft(OURS))
    storage.room = 0
    assert rule_draft.finish(store, Draft(OURS)) == (OURS, False)
    assert rulebook.saved_sets(store) == [OURS]
    assert rule_draft.kept(store_on(storage)) == Draft(OURS)
