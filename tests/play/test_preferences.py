"""The table and rules that a new match is dealt with."""

import pytest

from huit.engine.length import Rounds
from huit.engine.presets import PRESETS
from huit.engine.record import read_record
from huit.play import preferences
from huit.play.links import Deal
from huit.play.preferences import choose, preferred
from huit.play.setup import Setup, begin, setup_of
from tests.fakes import FakeStorage
from tests.positions import one_move_on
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


def play(tab, name):
    """As the rulebook does."""
    tab.core.matches.start(preferred(tab.store)._replace(rules=PRESETS[name]))
    return tab.session.match.target


@pytest.mark.parametrize(
    ("chosen", "expected"),
    [
        ([], [500, Rounds(5), None, 100]),
        ([200, 100], [500, Rounds(5), None, 100]),
        ([500], [500, Rounds(5), None, 500]),
        ([Rounds(3)], [Rounds(3), Rounds(3), None, Rounds(3)]),
    ],
)
def test_rules_bring_their_length_unless_one_was_chosen(chosen, expected):
    tab = Tab()
    for target in chosen:
        tab.core.matches.choose_target(target)
    assert [play(tab, it) for it in ("grand-huit", "makao", "countdown", "classic")] == expected


def test_undo_leaves_the_length_to_the_rules_again():
    tab = Tab(match=one_move_on(begin(Setup(), 1)))
    tab.core.matches.choose_target(50)
    tab.press("Undo")
    assert play(tab, "grand-huit") == 500


def test_the_default_length_of_an_earlier_release_was_not_chosen():
    tab = Tab(FakeStorage(**{preferences.KEY: released("preferences-v2.json")}))
    assert play(tab, "grand-huit") == 500


def test_version_3_holds_eight_seats_and_a_length_that_was_proposed():
    tab = Tab(FakeStorage(**{preferences.KEY: released("preferences-v3.json")}))
    seats = ("human", *["easy"] * 6, "gentle")
    assert (tab.session.match.seats, tab.session.match.target) == (seats, 500)
    assert choose(tab.store, rules=PRESETS["classic"]).target == Rounds(5)
    assert choose(tab.store, players=2).target == 100


@pytest.mark.parametrize("table", ["players=8", "rules=makao", "seats=human,expert&rules=sepp"])
def test_a_link_seats_the_expert_at_any_table_and_resumes(table):
    link = f"?deal=3&level=expert&{table}"
    tab = Tab(address=link)
    match = read_record(tab.saved)
    assert set(match.seats) == {"human", "expert"}
    tab.reload(link)
    assert tab.session.match.id == match.id
