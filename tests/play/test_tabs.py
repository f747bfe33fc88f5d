"""The game is open in several tabs, and one of them has the match."""

import pytest

from huit.engine.record import read_record
from huit.play import replaced
from huit.play.session import Displaced
from huit.play.setup import identified
from huit.shell.links import read_address
from tests.nodes import controls
from tests.positions import dealt, play
from tests.tab import Tab

MATCH = identified(dealt(["7D 8S 9H", "KD 3C 4C"], "5D", moves="7D KD"))


def test_a_tab_that_has_lost_the_match_saves_nothing_that_was_waiting():
    first = Tab(match=MATCH)
    first.storage.room = 0
    first.session.update(play(MATCH, "8S:H"))
    first.storage.room = 10**6
    Tab(first.storage).session.update(play(MATCH, "8S:C"))
    first.settings.update({"felt": "red"})
    assert read_record(first.saved) == play(MATCH, "8S:C")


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
    assert list(replaced.stored_matches(first.store).values()) == [stale]


def test_a_tab_that_cannot_save_its_claim_still_plays():
    storage = Tab(match=MATCH).storage
    storage.room = 0
    assert Tab(storage).session.is_owner


def test_a_curtain_covers_the_table_until_the_match_is_taken_back():
    first = Tab(match=MATCH)
    Tab(first.storage).session.update(play(MATCH, "8S:H"))
    first.core.follow_storage(is_cleared=False)
    assert [name for name, _node in controls(first.page)] == ["Play here"]
    first.press("Play here")
    assert (first.moves, first.session.is_owner) == ("7D KD 8S:H", True)


def test_a_tab_that_has_lost_the_match_opens_no_dialog():
    first = Tab(match=MATCH)
    Tab(first.storage)
    first.game.links.open_dialog(read_address("#daily"))
    assert first.dialog is None
