import json

import pytest

from huit.app import shelf
from huit.app.session import Displaced, Session
from huit.app.setup import Setup, begin, identified
from huit.app.storage import PREFIX, Store
from huit.engine.record import read_record, write_record
from tests.app.fakes import FakeStorage, Tab
from tests.positions import as_data, dealt, play

MATCH = identified(dealt(["7D 8S 9H", "KD 3C 4C"], "5D", moves="7D KD"))
OTHER = identified(dealt(["7D 2S", "KD 3C"], "5D"))
NEWER = json.dumps(as_data(MATCH) | {"version": 2})
NO_HUMAN = write_record(MATCH._replace(seats=("classic", "classic")))


def test_a_record_is_given_what_it_lacks():
    saved = read_record(Tab(match=MATCH._replace(deal=None, id=None, started=None)).saved)
    assert None not in (saved.deal, saved.id, saved.started)
    assert saved.rounds == MATCH.rounds


@pytest.mark.parametrize("text", ["{broken", "", NEWER, NO_HUMAN])
def test_a_save_that_cannot_be_played_is_kept_untouched(text):
    tab = Tab(FakeStorage(game=text))
    (report,) = tab.unreadable
    assert tab.storage.texts[PREFIX + report.name] == text
    assert not read_record(tab.saved).rounds[0].moves


def test_a_second_bad_save_does_not_replace_the_first():
    storage = FakeStorage(game="first")
    Tab(storage)
    storage.texts[PREFIX + "game"] = "second"
    Tab(storage)
    assert {"first", "second"} <= set(storage.texts.values())


def test_a_bad_save_stays_in_place_when_there_is_no_room_for_a_copy():
    text = "x" * 5000
    tab = Tab(FakeStorage(room=6000, game=text))
    assert (tab.saved, tab.warnings) == (text, ["unsaved"])


def test_a_replaced_match_stays_in_place_when_there_is_no_room_for_a_copy():
    tab = Tab(FakeStorage(room=len(write_record(MATCH)) + 100), MATCH)
    name = tab.session.replace(begin(Setup(), 7))
    assert (read_record(tab.saved), tab.session.match.deal) == (MATCH, 7)
    assert tab.session.take_back(name)
    tab.session.update(play(tab.session.match, "8S:H"))
    assert read_record(tab.saved) == play(MATCH, "8S:H")


def test_taking_a_match_back_loses_neither_when_the_storage_is_full():
    tab = Tab(match=MATCH)
    other = play(OTHER, "7D")
    name = tab.session.replace(other)
    tab.storage.room = 0
    tab.session.take_back(name)
    assert {write_record(MATCH), write_record(other)} <= set(tab.storage.texts.values())


@pytest.mark.parametrize("storage", [{"room": 0}, {"refused": True}])
def test_without_storage_the_game_goes_on_and_says_so_once(storage):
    tab = Tab(FakeStorage(**storage))
    tab.session.replace(MATCH)
    tab.session.update(play(MATCH, "8S:H"))
    assert (tab.moves, tab.warnings) == ("7D KD 8S:H", ["unsaved"])


def test_saving_resumes_at_the_next_move_and_a_later_failure_is_told_again():
    tab = Tab(match=MATCH)
    tab.storage.room = tab.storage.used
    tab.session.replace(OTHER)
    tab.settings.update({"felt": "red"})
    assert (read_record(tab.saved), tab.warnings) == (MATCH, ["unsaved"])
    tab.storage.room = 10**6
    tab.session.update(play(OTHER, "7D"))
    assert (read_record(tab.saved), tab.warnings) == (play(OTHER, "7D"), ["unsaved", "saved"])
    reloaded = Tab(FakeStorage(**{n: tab.store.get_shared(n) for n in tab.store.names("")}))
    assert list(shelf.listed(reloaded.store).values()) == [MATCH]
    assert reloaded.settings["felt"] == "red"
    tab.storage.room = 0
    tab.session.update(play(OTHER, "7D KD"))
    assert tab.warnings == ["unsaved", "saved", "unsaved"]


def test_a_swap_made_while_the_storage_was_full_is_completed_once_there_is_room():
    tab = Tab(match=MATCH)
    name = tab.session.replace(play(OTHER, "7D"))
    tab.storage.room = 0
    tab.session.take_back(name)
    tab.storage.room = 10**6
    tab.session.update(play(MATCH, "8S:H"))
    reloaded = Tab(tab.storage)
    assert reloaded.session.match == play(MATCH, "8S:H")
    assert list(shelf.listed(reloaded.store).values()) == [play(OTHER, "7D")]


def test_a_tab_that_has_lost_the_match_saves_nothing_that_was_waiting():
    first = Tab(match=MATCH)
    first.storage.room = 0
    first.session.update(play(MATCH, "8S:H"))
    first.storage.room = 10**6
    Tab(first.storage).session.update(play(MATCH, "8S:C"))
    first.settings.update({"felt": "red"})
    assert read_record(first.saved) == play(MATCH, "8S:C")


def test_an_untouched_deal_is_not_listed_among_the_matches_put_aside():
    tab = Tab(match=OTHER)
    tab.session.replace(MATCH, keep_any=True)
    assert (shelf.listed(tab.store), shelf.is_empty(tab.store)) == ({}, True)
    name = tab.session.replace(begin(Setup()))
    assert (shelf.listed(tab.store), shelf.is_empty(tab.store)) == ({name: MATCH}, False)


def test_the_tab_opened_last_has_the_match_until_the_other_takes_it_back():
    first = Tab(match=MATCH)
    second = Tab(first.storage)
    second.session.update(play(MATCH, "8S:H"))
    for attempt in (first.session.update, first.session.replace):
        with pytest.raises(Displaced):
            attempt(MATCH)
    first.session.take_over()
    assert (first.moves, second.session.is_owner) == ("7D KD 8S:H", False)


def test_a_tab_that_once_failed_to_save_does_not_overwrite_anothers_progress():
    first = Tab(match=MATCH)
    first.storage.room, stale = 0, play(MATCH, "8S:H")
    first.session.update(stale)
    first.storage.room, newer = 10**6, play(MATCH, "8S:C 3C")
    Tab(first.storage).session.update(newer)
    first.session.take_over()
    assert (first.session.match, read_record(first.saved)) == (newer, newer)
    assert list(shelf.replaced_matches(first.store).values()) == [stale]


def test_a_tab_that_cannot_save_its_claim_still_plays():
    storage = Tab(match=MATCH).storage
    storage.room = 0
    assert Tab(storage).session.is_owner


def test_a_match_under_way_is_put_aside_and_one_not_begun_is_not():
    tab = Tab(match=MATCH)
    name = tab.session.replace(begin(Setup()))
    assert tab.session.replace(begin(Setup())) is None
    assert shelf.replaced_matches(tab.store) == {name: MATCH}
    assert tab.ended == [("game", MATCH)]


def test_links_opened_one_after_another_never_push_out_a_match_under_way():
    storage = Tab(match=MATCH).storage
    for deal in range(2 * shelf.MAX_REPLACED):
        tab = Tab(storage)
        tab.session.replace(begin(Setup(), deal), keep_any=True)
    kept = list(shelf.replaced_matches(tab.store).values())
    assert (len(kept), kept[0]) == (shelf.MAX_REPLACED, MATCH)


def test_a_link_keeps_any_match_that_was_shown_but_not_a_first_one_that_was_not():
    shown = Tab()
    store = Store(FakeStorage(), pytest.fail)
    unseen = Session(store, pytest.fail, pytest.fail)
    unseen.take_over()
    for session in (shown.session, unseen):
        session.replace(begin(Setup()), keep_any=True)
    assert [len(shelf.replaced_matches(kept)) for kept in (shown.store, store)] == [1, 0]


def test_a_side_game_leaves_the_match_alone_and_is_resumed():
    tab = Tab(match=MATCH)
    side = begin(Setup(target=None), 3)
    tab.session.open_side("daily", side)
    again = Tab(tab.storage)
    assert (again.session.slot, again.session.match) == ("daily", side)
    again.session.leave_side()
    assert Tab(tab.storage).session.match == MATCH
