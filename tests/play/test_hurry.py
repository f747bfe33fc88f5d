"""A tap on the felt hurries the computers, and does nothing else."""

import pytest

from huit.engine.presets import PRESETS
from huit.play.scene import PACES
from huit.play.setup import Setup, begin
from tests.positions import dealt
from tests.tab import Tab

HANDS = ["7D 2D 9H", "KD 3C 4C", "QD 3H 4H", "JD 3S 4S"]


def after_a_card(match=None, **settings):
    tab = Tab(match=match or dealt(HANDS, "5D"), **settings)
    tab.wait()
    tab.device.reveal()
    tab.wait()
    tab.device.choose_card("7D")
    return tab


@pytest.mark.parametrize("speed", ["slow", "normal", "fast"])
@pytest.mark.parametrize("delay", [0, 0.1])
def test_three_computers_play_the_same_cards_within_a_second(speed, delay):
    tab = after_a_card(speed=speed)
    tab.wait(delay)
    tab.type_key("hurry")
    tab.wait(0.7)
    assert (tab.moves, tab.phase) == ("7D KD QD JD", "your-turn")


def test_it_lasts_until_the_next_turn_and_never_moves_for_the_person():
    tab = after_a_card()
    for _ in range(50):
        tab.device.hurry()
        tab.wait(0.1)
    assert tab.moves == "7D KD QD JD"
    tab.device.choose_card("2D")
    tab.wait(PACES["normal"].pause - 0.01)
    assert tab.moves == "7D KD QD JD 2D"


def test_a_new_match_is_not_hurried():
    tab = after_a_card()
    tab.device.hurry()
    tab.press("new-match")
    assert tab.device.scene.pace == PACES["normal"]


def test_it_stops_at_a_hand_over():
    match = dealt(HANDS, "5D")._replace(seats=("human", "classic", "human", "classic"))
    tab = after_a_card(match)
    for _ in range(50):
        tab.device.hurry()
        tab.wait(0.1)
    assert (tab.moves, tab.phase, tab.device.scene.sight.view.hand) == ("7D KD", "hand-over", ())


def test_the_end_of_a_round_keeps_its_pace():
    tab = after_a_card(dealt(["7D 2C", "KD 3D"], "5D", "2D", target=None))
    tab.device.hurry()
    tab.wait()
    tab.device.request(tab.device.scene.legal[0])
    tab.wait()
    tab.device.choose_card("2D")
    tab.device.hurry()
    tab.wait()
    assert (tab.phase, tab.device.scene.pace) == ("match-over", PACES["normal"])


def seconds_to_go_round(computers, speed):
    hands = ["7D 2C", *(f"{rank}D {rank}S" for rank in "23469TQ"[:computers])]
    tab = after_a_card(dealt(hands, "5D"), speed=speed)
    start = tab.platform.clock.time
    while tab.phase == "waiting":
        tab.wait(0.01)
    assert len(tab.moves.split()) == 1 + computers
    return tab.platform.clock.time - start


@pytest.mark.parametrize("speed", ["slow", "normal", "fast"])
def test_seven_computers_go_round_within_twice_the_time_of_three(speed):
    times = [seconds_to_go_round(computers, speed) for computers in range(3, 8)]
    assert times[0] == pytest.approx(3 * PACES[speed].pause + PACES[speed].travel, abs=0.02)
    assert times == sorted(times)
    assert times[-1] <= 2 * times[0]


def test_dealing_sixty_four_cards_takes_no_longer_than_twenty():
    def seconds(players, rules):
        tab = Tab(match=begin(Setup(players, rules=PRESETS[rules]), 1))
        while tab.phase == "waiting":
            tab.wait(0.01)
        return tab.platform.clock.time

    assert seconds(8, "grand-huit") <= seconds(4, "classic")
