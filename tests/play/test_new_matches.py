"""What starting another match keeps, and what undoing it takes back."""

import pytest

from huit.play import preferences
from huit.play.setup import Setup, begin
from tests.positions import one_move_on
from tests.tab import Tab


def under_way(seats="human,classic"):
    """A match with the preferred seats, in which someone has moved."""
    setup = Setup().seated(tuple(seats.split(",")))
    return Tab(match=one_move_on(begin(setup, 1)), speed="instant")


def next_table(tab):
    tab.reload()
    tab.press("new-match")
    return tab.session.match.seats, tab.session.match.target


@pytest.mark.parametrize(
    "choices",
    [
        [("players", "4")],
        [("target", "500")],
        [("players", "3"), ("target", "50"), ("players", "4")],
    ],
)
def test_undo_takes_back_the_choices_made_on_the_toolbar(choices):
    tab = under_way()
    match = tab.session.match
    for choice in choices:
        tab.enter(*choice)
    tab.press("Undo")
    assert tab.session.match == match
    assert next_table(tab) == (match.seats, match.target)


def test_undo_leaves_a_choice_that_has_been_played_with():
    tab = under_way()
    tab.enter("players", "3")
    tab.wait()
    tab.make(tab.flow.scene.legal[0])
    tab.enter("target", "50")
    tab.press("Undo")
    assert next_table(tab) == (("human", "classic", "classic"), 100)


def test_undo_takes_back_a_choice_made_after_a_link_and_no_other_preference():
    tab = under_way()
    tab.reload("?deal=7")
    tab.enter("players", "3")
    preferences.choose(tab.store, level="easy")
    tab.press("Undo")
    assert next_table(tab) == (("human", "easy"), 100)


@pytest.mark.parametrize(
    "seats",
    ["human,human,human,human", "human,easy,human,expert", "easy,expert,human,human"],
)
def test_a_smaller_table_keeps_the_seats_that_it_leaves_empty(seats):
    tab = under_way(seats)
    for players in "2324":
        tab.enter("players", players)
        assert len(tab.session.match.seats) == int(players)
        tab.reload()
    assert ",".join(tab.session.match.seats) == seats
