"""The rulebook and the preferred rules follow each other."""

import pytest

from huit.engine.presets import CLASSIC, PRESETS
from huit.features.rulebook import saved as rulebook
from huit.features.rulebook.choice import choose_rules, save_draft
from huit.features.rulebook.draft import Draft
from huit.play.preferences import preferred
from huit.play.setup import Setup, begin
from tests.tab import Tab

OURS = PRESETS["french"]._replace(hand=6, name="Chez Mémé")
FRIENDS = Setup(4, None, "expert", PRESETS["pesten"])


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
def test_the_preferred_rules_follow_an_edit_of_the_rules_being_played(
    chosen, in_force, is_followed
):
    store = Tab().store
    choose_rules(store, chosen)
    edited, _is_safe = save_draft(store, Draft(OURS, replaces=OURS).with_terms(hand=5), in_force)
    assert preferred(store).rules == (edited if is_followed else CLASSIC)
