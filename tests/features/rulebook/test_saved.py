"""Saved rule sets."""

import json

import pytest
from hypothesis import given, settings

from huit.engine.presets import CLASSIC, PRESETS
from huit.engine.rules_format import rules_from_data, rules_to_data
from huit.features.rulebook import draft as rule_draft
from huit.features.rulebook import saved as rulebook
from huit.features.rulebook.draft import Draft
from huit.kit.storage import Store
from huit.play.links import rules_from_token
from tests.fakes import FakeStorage
from tests.released import released
from tests.strategies import custom_rules
from tools.project import ROOT

OURS = CLASSIC._replace(name="Ours", hand=6)
NAMESAKE = OURS._replace(call=True)
THEIRS = PRESETS["pesten"]._replace(name="Theirs")
NEWER = json.dumps({**rules_to_data(OURS), "version": 4})


def store_on(storage=None):
    return Store(storage or FakeStorage(), lambda: None)


def holding(*sets):
    store = store_on()
    rulebook.merge(store, sets)
    return store


def test_the_first_stored_formats_still_open():
    texts = {
        name: json.dumps(data) for name, data in json.loads(released("rulebook-v1.json")).items()
    }
    store = store_on(FakeStorage(**texts))
    (saved,) = rulebook.saved_sets(store)
    assert (saved.name, saved.hand, saved.draws, saved.role("2").attack) == (
        "Chez Mémé",
        6,
        None,
        2,
    )
    assert rule_draft.kept(store) == Draft(saved._replace(deck=32, hand=20), replaces=saved)


def test_the_second_stored_format_and_its_link_still_open():
    stored = json.loads(released("rulebook-v2.json"))
    store = store_on(FakeStorage(**{name: json.dumps(data) for name, data in stored.items()}))
    (saved,) = rulebook.saved_sets(store)
    assert (saved.deck, saved.call_penalty, saved.catch, saved.several) == (36, 3, True, True)
    assert (saved.role("QS").attack, saved.role("QH").action) == (5, "shield")
    assert saved.role("A").passed_on
    assert rules_to_data(saved) == stored["rules/000001"] | {"version": 3}
    assert rule_draft.kept(store) == Draft(saved._replace(countdown=True), replaces=saved)
    assert rules_from_token(released("rules-link-v2.txt").strip()) == saved


def test_the_third_stored_format_and_its_link_still_open():
    stored = json.loads(released("rulebook-v3.json"))
    store = store_on(FakeStorage(**{name: json.dumps(data) for name, data in stored.items()}))
    first, second = rulebook.saved_sets(store)
    assert (first.two_packs, first.runs, first.skips_add_up, first.anticlockwise) == (True,) * 4
    assert (first.usual_points, first.role("X").names_suit, first.role("T").finish_draws) == (
        300,
        False,
        1,
    )
    assert (second.playing_on, second.starter_counts, second.role("J").action) == (
        True,
        True,
        "demand",
    )
    assert [rules_to_data(first), rules_to_data(second)] == [
        stored["rules/000001"],
        stored["rules/000002"],
    ]
    assert rule_draft.kept(store) == Draft(first._replace(several=False), replaces=first)
    assert list(map(rules_from_token, released("rules-link-v3.txt").split())) == [first, second]


@settings(max_examples=30)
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


def test_the_manuals_example_is_a_playable_rule_set():
    manual = (ROOT / "docs" / "rules.md").read_text(encoding="utf-8")
    example = manual.partition("```json")[2].partition("```")[0]
    assert rules_from_data(json.loads(example)).points("Q") == 20
