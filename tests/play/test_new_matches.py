"""What starting another match keeps, and what undoing it takes back."""

from pathlib import Path

import pytest

from huit.engine import record
from huit.engine.record import write_record
from huit.play import preferences, replaced
from huit.play.setup import Setup, begin
from tests import nodes
from tests.fakes import FakeStorage
from tests.positions import dealt, one_move_on, play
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
    tab.make(tab.device.scene.legal[0])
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


def test_a_larger_table_stored_by_version_1_is_seated_again():
    stored = Path(__file__).parents[1] / "fixtures/preferences-v1-larger-table.json"
    tab = Tab(FakeStorage(preferences=stored.read_text()))
    tab.enter("players", "4")
    assert tab.session.match.seats == ("human", "easy", "human", "expert")


def abandoned(tab):
    tab.choose_in_menu("Statistics")
    return nodes.plain(nodes.only(tab.page, data_figure="abandoned"))


def put_aside(tab):
    return list(replaced.stored_matches(tab.store).values())


def test_idle_new_matches_lose_nothing_and_abandon_nothing_though_a_computer_opens():
    tab = under_way()
    match = tab.session.match
    preferences.choose(tab.store, seating=("classic", "human"))
    tab.settings.update({"autodraw": "on"})
    for _ in range(30):
        tab.press("new-match")
        tab.wait()
        assert tab.moves
    assert put_aside(tab) == [match]
    assert int(abandoned(tab)) == 1


@pytest.mark.parametrize(("autodraw", "is_kept"), [("on", False), ("off", True)])
def test_a_draw_is_play_only_if_the_person_made_it(autodraw, is_kept):
    tab = Tab(match=dealt(["9C 9S", "KD 3C"], "5D", "2D"), autodraw=autodraw)
    tab.wait()
    if autodraw == "off":
        tab.press("draw")
    assert tab.moves == "draw"
    tab.reload()
    tab.press("new-match")
    assert bool(put_aside(tab)) == is_kept


def test_the_first_move_after_an_automatic_draw_is_play():
    tab = Tab(match=dealt(["9C 9S", "KD 3C"], "5D", "2D"), autodraw="on")
    tab.wait()
    tab.touch("2D")
    match = tab.session.match
    tab.press("new-match")
    assert put_aside(tab) == [match]


def test_no_number_of_matches_pushes_out_one_under_way_or_a_damaged_record():
    damaged = write_record(one_move_on(begin(Setup(), 1))).replace('"moves":"', '"moves":"ZZ ')
    tab, left = Tab(FakeStorage(**{"replaced/000001": damaged}), speed="instant"), []
    for deal in range(25):
        tab.wait()
        tab.make(tab.device.scene.legal[0])
        left.append(tab.session.match)
        tab.reload(f"?deal={deal}", speed="instant") if deal % 2 else tab.press("new-match")
    assert put_aside(tab) == left
    assert damaged in tab.stored.values()


def test_only_the_last_ten_finished_matches_of_several_people_wait():
    tab = under_way()
    waiting = tab.session.match
    tab.press("new-match")
    ended = play(dealt(["7D", "KS"], "5D", target=None), "7D")._replace(seats=("human", "human"))
    for number in range(12):
        tab = Tab(tab.storage, ended._replace(id=str(number)))
        tab.press("new-match")
    assert [it.id for it in put_aside(tab)] == [waiting.id, *map(str, range(2, 12))]


def test_a_start_a_link_the_menu_and_a_new_match_replay_nothing_of_the_shelf(monkeypatch):
    waiting = [one_move_on(begin(Setup(), deal)) for deal in range(10, 40)]
    texts = {f"replaced/{it.deal:06}": write_record(it) for it in waiting}
    replayed, open_log = [], record.open_log
    monkeypatch.setattr(record, "open_log", lambda *how: replayed.append(how[1]) or open_log(*how))
    tab = Tab(FakeStorage(**texts), one_move_on(begin(Setup(), 2)), "?deal=1")
    tab.press("new-match")
    tab.press("menu")
    assert replayed
    assert not {it.rounds[0].layout for it in waiting} & set(replayed)
