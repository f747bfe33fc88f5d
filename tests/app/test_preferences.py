"""The table and rules that a new match is dealt with."""

import pytest

from huit.app import preferences, rulebook
from huit.app.invitation import open_deal
from huit.app.links import Deal
from huit.app.preferences import choose, preferred
from huit.app.rule_choice import choose_rules, save_draft
from huit.app.rule_draft import Draft
from huit.app.setup import Setup, begin, setup_of
from huit.engine.presets import CLASSIC, PRESETS
from tests.app.fakes import FakeStorage, Tab
from tools.project import ROOT

OURS = PRESETS["french"]._replace(hand=6, name="Chez Mémé")
MINE = Setup(3, 200, "easy", OURS)
FRIENDS = Setup(4, None, "expert", PRESETS["pesten"])


@pytest.mark.parametrize("saved", [None, MINE], ids=["first visit", "saved by an older release"])
def test_a_link_does_not_set_them(saved):
    tab = Tab(match=saved and begin(saved))
    open_deal(Deal(FRIENDS, 7), tab.session, tab.store)
    later = Tab(tab.storage)
    assert setup_of(later.session.match) == FRIENDS
    assert preferred(later.store) == (saved or Setup())


def test_each_choice_changes_one_of_them():
    tab = Tab(match=begin(MINE))
    tab.session.replace(begin(FRIENDS))
    assert choose(tab.store, target=None) == MINE._replace(target=None)
    assert preferred(Tab(tab.storage).store) == MINE._replace(target=None)


def test_rules_that_cannot_deal_the_table_shrink_it():
    store = Tab(match=begin(FRIENDS)).store
    assert choose_rules(store, PRESETS["maumau"]._replace(hand=10)).players == 3


def test_playing_a_set_saves_it_once_unless_it_is_a_preset():
    store = Tab().store
    for rules in (OURS, OURS, PRESETS["french"]):
        assert choose_rules(store, rules).rules == rules
    assert rulebook.saved_sets(store) == [OURS]


@pytest.mark.parametrize(
    ("chosen", "in_force", "is_followed"),
    [(OURS, CLASSIC, True), (CLASSIC, OURS, True), (CLASSIC, CLASSIC, False)],
)
def test_they_follow_an_edit_of_the_rules_being_played(chosen, in_force, is_followed):
    store = Tab().store
    choose_rules(store, chosen)
    edited, _is_safe = save_draft(store, Draft(OURS, replaces=OURS).with_terms(hand=5), in_force)
    assert preferred(store).rules == (edited if is_followed else CLASSIC)


def test_those_stored_by_version_1_deal_when_no_match_is_saved():
    text = (ROOT / "tests/fixtures/preferences-v1.json").read_text()
    assert setup_of(Tab(FakeStorage(**{preferences.KEY: text})).session.match) == MINE


def test_damaged_ones_are_kept_and_taken_again_from_the_match():
    store = Tab(FakeStorage(**{preferences.KEY: '{"form'}), match=begin(MINE)).store
    assert preferred(store) == MINE
    assert [store.get(name) for name in store.names("unreadable/")] == ['{"form']
