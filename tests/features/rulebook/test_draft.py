"""A rule set being edited."""

from itertools import islice

import pytest
from hypothesis import given, settings

from huit.engine.match import new_match
from huit.engine.presets import CLASSIC, PRESETS
from huit.engine.rules import PLAIN, Role
from huit.features.rulebook import draft as rule_draft
from huit.features.rulebook import saved as rulebook
from huit.features.rulebook.draft import Draft
from huit.kit import documents
from huit.kit.storage import Store
from tests.fakes import FakeStorage
from tests.strategies import custom_rules, random_round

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


@pytest.mark.parametrize("name", PRESETS)
def test_a_copy_of_a_preset_is_saved_as_it_is(name):
    assert Draft(PRESETS[name]).rules == PRESETS[name]


@pytest.mark.parametrize(
    ("preset", "term", "value"),
    [
        ("pesten-plus", "call", False),
        ("blackjack", "countdown", True),
        ("blackjack", "deck", 32),
        ("american", "draw_ends_turn", True),
    ],
)
def test_a_term_that_rules_others_out_is_playable_and_can_be_taken_back(preset, term, value):
    store, rules = store_on(), PRESETS[preset]
    rule_draft.keep(store, Draft(rules).with_terms(**{term: value}))
    changed = rule_draft.kept(store)
    assert changed.obstacle is None
    assert changed.with_terms(**{term: getattr(rules, term)}).rules == rules


def test_a_single_card_that_the_deck_lacks_waits_for_it():
    draft = Draft(CLASSIC).with_role("2S", action="skip").with_terms(deck=32)
    assert (draft.obstacle, draft.rules.card_roles) == (None, ())
    assert draft.with_terms(deck=52).rules.role("2S").action == "skip"


def test_a_single_card_keeps_to_the_worth_of_its_rank():
    draft = Draft(CLASSIC).with_role("Q", points=3).with_role("QS", action="skip")
    assert draft.with_role("Q", points=4).rules.points("QS") == 4


@settings(max_examples=60)
@given(custom_rules())
def test_what_the_editor_leaves_out_changes_no_game(rules):
    def course(played):
        match = new_match(played, ("human", "classic"), None, 1)
        return [at.state._replace(rules=None) for at in islice(random_round(match, 1), 150)]

    assert course(Draft(rules).rules) == course(rules)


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
