"""A tap on the felt hurries the computers, and does nothing else."""

import pytest

from huit.play.scene import PACES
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
