"""The table and rules that a new match is dealt with."""

import pytest

from huit.engine.presets import PRESETS
from huit.play import preferences
from huit.play.links import Deal
from huit.play.preferences import choose, preferred
from huit.play.setup import Setup, begin, setup_of
from tests.fakes import FakeStorage
from tests.released import released
from tests.tab import Tab

OURS = PRESETS["french"]._replace(hand=6, name="Chez Mémé")
MINE = Setup(3, 200, "easy", OURS)
FRIENDS = Setup(4, None, "expert", PRESETS["pesten"])


@pytest.mark.parametrize("saved", [None, MINE], ids=["first visit", "saved by an older release"])
def test_a_link_does_not_set_them(saved):
    tab = Tab(match=saved and begin(saved))
    tab.core.matches.open_deal(Deal(FRIENDS, 7))
    later = Tab(tab.storage)
    assert setup_of(later.session.match) == FRIENDS
    assert preferred(later.store) == (saved or Setup())


def test_each_choice_changes_one_of_them():
    tab = Tab(match=begin(MINE))
    tab.session.replace(begin(FRIENDS))
    assert choose(tab.store, target=None) == MINE._replace(target=None)
    assert preferred(Tab(tab.storage).store) == MINE._replace(target=None)


def test_those_stored_by_version_1_deal_when_no_match_is_saved():
    text = released("preferences-v1.json")
    assert setup_of(Tab(FakeStorage(**{preferences.KEY: text})).session.match) == MINE


def test_damaged_ones_are_kept_and_taken_again_from_the_match():
    store = Tab(FakeStorage(**{preferences.KEY: '{"form'}), match=begin(MINE)).store
    assert preferred(store) == MINE
    assert [store.get(name) for name in store.names("unreadable/")] == ['{"form']
