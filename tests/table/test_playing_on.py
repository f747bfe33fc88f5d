"""A person who is out while the round goes on."""

import pytest

from huit.engine.record import read_record
from tests.nodes import having
from tests.positions import dealt
from tests.tab import Tab
from tests.table.last_terms import NEARLY_OUT

HANDS = ["9D 9S", "5S 6H", "3C 6C", "5C 7H"]


def gone_out(match=NEARLY_OUT, **settings):
    tab = Tab(match=match, **settings)
    tab.wait()
    tab.device.reveal()
    tab.wait()
    tab.touch("9D")
    tab.touch("9S")
    return tab


def offers_skip(tab):
    return bool(having(tab.page, data_testid="skip"))


def two_people():
    match = dealt(HANDS, "5D", "2H 3H 4H QD", rules="makao", target=None)
    return match._replace(seats=("human", "human", "classic", "classic"))


def test_skipping_saves_the_round_that_would_have_been_watched_and_tells_only_its_end():
    watcher, skipper = gone_out(), gone_out()
    watcher.wait(3600)
    assert skipper.said[-1] == "You may skip to the round’s end."
    said = len(skipper.said)
    skipper.press("skip")
    skipper.press("skip")
    assert (skipper.moves, skipper.phase) == ("9D+9S", "waiting")  # the page is not held up
    skipper.wait(1.5)
    assert skipper.phase == watcher.phase == "match-over"
    assert read_record(skipper.saved).rounds == read_record(watcher.saved).rounds
    assert len(skipper.said) - said == 3
    assert not offers_skip(skipper)


def test_nobody_skips_who_is_still_in():
    tab = Tab(match=NEARLY_OUT, speed="instant")
    tab.touch("9D")
    tab.press("lay")
    assert not offers_skip(tab)
    tab.device.skip()
    tab.wait()
    assert tab.phase == "your-turn"


def test_a_reload_when_out():
    tab = gone_out()
    tab.press("skip")
    tab.reload()
    assert (tab.phase, tab.moves) == ("waiting", "9D+9S")
    tab.press("skip")
    tab.wait(1.5)
    assert tab.phase == "match-over"


@pytest.mark.parametrize(
    "act", [lambda tab: tab.type_key("undo"), lambda tab: tab.press("new-match")]
)
def test_undo_or_a_new_match_drops_a_skip_under_way(act):
    tab = gone_out()
    tab.press("skip")
    act(tab)
    tab.wait()
    assert (tab.phase, tab.moves) == ("your-turn", "")


def test_the_last_person_in_is_handed_the_device_once_and_keeps_it():
    tab = gone_out(two_people())
    tab.wait()
    assert (tab.phase, offers_skip(tab)) == ("hand-over", False)
    tab.press("reveal")
    tab.wait()
    tab.touch("5S")
    tab.wait()
    assert (tab.phase, tab.device.scene.sight.holder) == ("your-turn", 1)


def test_a_reload_faces_a_person_who_is_still_in():
    match = dealt(["9D 9S", "5S 6H", "3C 6C", "5C 7H"], "5D", rules="makao", moves="9D+9S 5S!")
    tab = Tab(match=match._replace(seats=("human", "human", "classic", "classic")))
    assert tab.device.scene.sight.view.seat == 1


def test_the_opponents_are_read_in_the_order_of_play_with_those_who_are_out():
    rules = NEARLY_OUT.rules._replace(anticlockwise=True)
    hands = ["3C 6C", "5C 7H", "5S 6H", "9D 9S"]
    tab = Tab(match=dealt(hands, "5D", "QH", rules=rules, moves="draw pass 9D+9S"))
    tab.type_key("opponents")
    east, north, west = tab.core.commentary.names(tab.device.scene)[:0:-1]
    assert tab.said[-1].startswith(f"{east}: no card left. {north}: 2 cards. {west}: 2 cards.")
    tab.type_key("pile")
    assert tab.said[-1].endswith("Play goes anticlockwise.")


def test_a_starter_that_counts_is_dealt_told_and_obeyed():
    tab = Tab(match=dealt(["9H 7S", "5S 6H"], "2D", rules="makao"), autodraw="on")
    assert [event.kind for event in tab.shown[0][0].events] == ["deal", "attack"]
    tab.wait(3)
    assert tab.moves.startswith("take")
