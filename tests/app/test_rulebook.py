"""Saved rule sets, and the draft."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings

from huit.app import rule_draft, rulebook, shelf
from huit.app.rule_draft import Draft
from huit.app.storage import Store
from huit.engine.presets import CLASSIC, PRESETS
from huit.engine.rules import PLAIN, Role
from huit.engine.rules_format import rules_from_data, rules_to_data
from tests.app.fakes import FakeStorage
from tests.strategies import custom_rules

FIXTURE = Path(__file__).parents[1] / "fixtures" / "rulebook-v1.json"
OURS = CLASSIC._replace(name="Ours", hand=6)
NAMESAKE = OURS._replace(call=True)
THEIRS = PRESETS["pesten"]._replace(name="Theirs")
NEWER = json.dumps({**rules_to_data(OURS), "version": 2})


def store_on(storage=None):
    return Store(storage or FakeStorage(), lambda: None)


def holding(*sets):
    store = store_on()
    rulebook.merge(store, sets)
    return store


def test_the_first_stored_formats_still_open():
    texts = {name: json.dumps(data) for name, data in json.loads(FIXTURE.read_bytes()).items()}
    store = store_on(FakeStorage(**texts))
    (saved,) = rulebook.saved_sets(store)
    assert (saved.name, saved.hand, saved.draws, saved.role("2").attack) == (
        "Chez Mémé",
        6,
        None,
        2,
    )
    assert rule_draft.kept(store) == Draft(saved._replace(deck=32, hand=20), replaces=saved)


@settings(max_examples=30, derandomize=True, deadline=None)
@given(custom_rules())
def test_any_set_comes_back_as_saved_and_is_saved_once(rules):
    storage = FakeStorage()
    assert rulebook.save(store_on(storage), rules)
    assert rulebook.save(store_on(storage), rules)
    assert rulebook.saved_sets(store_on(storage)) == [rules]


def test_an_edited_set_keeps_its_place():
    store = holding(OURS, THEIRS)
    rulebook.save(store, NAMESAKE, in_place_of=OURS)
    assert rulebook.saved_sets(store) == [NAMESAKE, THEIRS]


def test_editing_one_set_into_another_leaves_one():
    store = holding(OURS, NAMESAKE)
    rulebook.save(store, NAMESAKE, in_place_of=OURS)
    assert rulebook.saved_sets(store) == [NAMESAKE]


def test_editing_a_set_that_was_deleted_meanwhile_harms_no_other():
    store = holding(OURS)
    rulebook.delete(store, OURS)
    rulebook.save(store, THEIRS)
    rulebook.save(store, NAMESAKE, in_place_of=OURS)
    assert rulebook.saved_sets(store) == [THEIRS, NAMESAKE]


def test_merging_there_and_back_settles_and_keeps_namesakes():
    phone, tablet = holding(OURS), holding(NAMESAKE, THEIRS)
    assert rulebook.merge(tablet, [OURS, OURS]) == 1
    assert rulebook.merge(phone, rulebook.saved_sets(tablet)) == 2
    assert rulebook.merge(tablet, rulebook.saved_sets(phone)) == 0
    assert rulebook.saved_sets(phone) == [OURS, NAMESAKE, THEIRS]


@pytest.mark.parametrize("text", ["", "{", "[]", NEWER])
def test_an_unreadable_set_is_reported_and_never_written_over(text):
    store = store_on(FakeStorage(**{"rules/000001": text}))
    rulebook.save(store, OURS)
    rulebook.merge(store, [THEIRS])
    rulebook.delete(store, OURS)
    assert rulebook.saved_sets(store) == [THEIRS]
    assert len(rulebook.unreadable(store)) == 1
    assert store.get("rules/000001") == text


@pytest.mark.parametrize("text", ["{", '{"format": "huit-americain/rules-draft", "version": 2}'])
def test_an_unreadable_draft_is_put_aside(text):
    store = store_on(FakeStorage(**{rule_draft.KEY: text}))
    assert rule_draft.kept(store) is None
    assert [store.get(name) for name in store.names(shelf.UNREADABLE)] == [text]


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


def test_the_manuals_example_is_a_playable_rule_set():
    manual = (FIXTURE.parents[2] / "docs" / "rules.md").read_text(encoding="utf-8")
    example = manual.partition("```json")[2].partition("```")[0]
    assert rules_from_data(json.loads(example)).points("Q") == 20
