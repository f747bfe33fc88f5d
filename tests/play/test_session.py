import json
from unittest.mock import Mock

import pytest

from huit.engine.record import read_record, write_record
from huit.kit.documents import UNREADABLE
from huit.kit.storage import PREFIX
from huit.play import replaced
from huit.play.session import Kind, Session
from huit.play.setup import Setup, begin, identified
from tests.fakes import FakeStorage
from tests.positions import as_data, dealt, play
from tests.tab import Tab

MATCH = identified(dealt(["7D 8S 9H", "KD 3C 4C"], "5D", moves="7D KD"))
OTHER = identified(dealt(["7D 2S", "KD 3C"], "5D"))
NEWER = json.dumps(as_data(MATCH) | {"version": 99})
NO_HUMAN = write_record(MATCH._replace(seats=("classic", "classic")))


def warnings(tab):
    """How many times the person was told that saving fails, and whether that still shows."""
    return sum("cannot be saved" in line for line in tab.said), "storage" in tab.notices


def test_a_record_is_given_what_it_lacks():
    saved = read_record(Tab(match=MATCH._replace(deal=None, id=None, started=None)).saved)
    assert None not in (saved.deal, saved.id, saved.started)
    assert saved.rounds == MATCH.rounds


@pytest.mark.parametrize("text", ["{broken", "", NEWER, NO_HUMAN])
def test_a_save_that_cannot_be_played_is_kept_untouched(text):
    tab = Tab(FakeStorage(game=text))
    (name,) = tab.store.names(UNREADABLE)
    assert tab.stored[name] == text
    tab.press("Download it")
    assert list(tab.platform.outbox.files.values()) == [text]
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
    assert (tab.saved, warnings(tab)) == (text, (1, True))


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
    assert (tab.moves, warnings(tab)) == ("7D KD 8S:H", (1, True))


def test_saving_resumes_at_the_next_move_and_a_later_failure_is_told_again():
    tab = Tab(match=MATCH)
    tab.storage.room = tab.storage.used
    tab.session.replace(OTHER)
    tab.settings.update({"felt": "red"})
    assert (read_record(tab.saved), warnings(tab)) == (MATCH, (1, True))
    tab.storage.room = 10**6
    tab.session.update(play(OTHER, "7D"))
    assert (read_record(tab.saved), warnings(tab)) == (play(OTHER, "7D"), (1, False))
    reloaded = Tab(FakeStorage(**{n: tab.store.get_shared(n) for n in tab.store.names("")}))
    assert list(replaced.stored_matches(reloaded.store).values()) == [MATCH]
    assert reloaded.settings["felt"] == "red"
    tab.storage.room = 0
    tab.session.update(play(OTHER, "7D KD"))
    assert warnings(tab) == (2, True)


def test_a_swap_made_while_the_storage_was_full_is_completed_once_there_is_room():
    tab = Tab(match=MATCH)
    name = tab.session.replace(play(OTHER, "7D"))
    tab.storage.room = 0
    tab.session.take_back(name)
    tab.storage.room = 10**6
    tab.session.update(play(MATCH, "8S:H"))
    reloaded = Tab(tab.storage)
    assert reloaded.session.match == play(MATCH, "8S:H")
    assert list(replaced.stored_matches(reloaded.store).values()) == [play(OTHER, "7D")]


def test_a_match_under_way_is_put_aside_and_one_not_begun_is_not(monkeypatch):
    counted = []
    monkeypatch.setattr(Session, "kind", Mock(Kind, count=counted.append))
    tab = Tab(match=MATCH)
    name = tab.session.replace(begin(Setup()))
    assert tab.session.replace(begin(Setup())) is None
    assert replaced.stored_matches(tab.store) == {name: MATCH}
    assert counted == [MATCH]


def test_a_side_game_leaves_the_match_alone_and_is_resumed():
    tab = Tab(match=MATCH)
    side = begin(Setup(target=None), 3)
    tab.session.open_side("daily", side)
    again = Tab(tab.storage)
    assert (again.session.slot, again.session.match) == ("daily", side)
    again.session.leave_side()
    assert Tab(tab.storage).session.match == MATCH


def test_the_offer_to_undo_a_new_match_lasts_until_the_persons_first_move():
    tab = Tab(match=MATCH, address="?deal=4217", speed="instant")
    tab.wait()
    tab.press("new-match")
    tab.wait()
    assert (tab.phase, list(tab.notices)) == ("your-turn", ["replaced"])
    tab.device.request(tab.device.scene.legal[0])
    assert not tab.notices
