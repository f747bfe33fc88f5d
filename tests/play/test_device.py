import pytest

from huit.engine.moves import DRAW, PASS
from huit.engine.presets import CLASSIC
from huit.engine.record import read_record
from huit.play.scene import PACES
from huit.play.setup import Setup, begin
from tests.positions import dealt
from tests.tab import Tab

HANDS = ["7D 8S 9H", "KD 3C 4C"]


def ready(match=None, **settings):
    tab = Tab(match=match or dealt(HANDS, "5D", "2S 3S 4S"), **settings)
    tab.wait()
    tab.shown.clear()
    return tab


def test_each_move_is_saved_before_it_is_shown():
    tab = ready()
    tab.device.choose_card("7D")
    tab.wait()
    saved = [
        (scene.events[0].card, read_record(text).state.top)
        for scene, text in tab.shown
        if scene.events
    ]
    assert saved == [("7D", "7D"), ("KD", "KD")]
    assert tab.phase == "your-turn"


@pytest.mark.parametrize("speed", ["slow", "normal", "fast"])
def test_a_computer_player_waits_for_the_pause(speed):
    tab = ready(speed=speed)
    tab.device.choose_card("7D")
    tab.wait(PACES[speed].pause - 0.01)
    assert tab.moves == "7D"
    tab.wait(0.02)
    assert tab.moves == "7D KD"


def test_intents_out_of_turn_do_nothing():
    tab = ready()
    tab.device.choose_card("7D")
    for card in ("7D", "8S", "KD"):
        tab.device.choose_card(card)
    tab.device.choose_suit("H")
    tab.device.request(DRAW)
    tab.device.deal_next()
    assert (tab.moves, tab.phase) == ("7D", "waiting")


def test_an_eight_waits_for_its_suit_and_can_be_taken_back():
    tab = ready()
    tab.device.choose_card("8S")
    tab.device.choose_card("7D")
    assert (tab.phase, tab.moves) == ("choose-suit", "")
    tab.device.put_back()
    tab.device.choose_suit("H")
    assert (tab.phase, tab.moves) == ("your-turn", "")
    tab.device.choose_card("8S")
    tab.device.choose_suit("H")
    assert tab.moves == "8S:H"


def test_the_echo_of_a_touch_on_cancel_draws_nothing():
    tab = ready(dealt(HANDS, "5D", rules="family"), speed="instant")
    tab.device.least_rest = 0.25
    tab.device.choose_card("8S")
    tab.device.put_back()
    tab.device.request(DRAW)
    tab.wait()
    assert (tab.moves, tab.phase) == ("", "your-turn")


def test_a_new_match_drops_the_move_that_a_computer_was_about_to_make():
    tab = ready()
    tab.device.choose_card("7D")
    tab.wait(0.5)
    tab.session.replace(begin(Setup(), 7))
    tab.host.open()
    tab.wait()
    assert (tab.moves, tab.phase) == ("", "your-turn")


def test_play_is_held_while_nobody_watches():
    tab = ready()
    tab.device.choose_card("7D")
    tab.platform.hidden = True
    tab.wait()
    tab.device.resume()
    tab.wait()
    assert tab.moves == "7D"
    tab.platform.hidden = False
    tab.device.resume()
    tab.wait()
    assert tab.moves == "7D KD"


@pytest.mark.parametrize(("autodraw", "moves"), [("off", ""), ("on", "draw draw draw pass KD")])
def test_chores_are_done_for_those_who_ask(autodraw, moves):
    match = dealt(["9H TH", "KD 3C"], "5D", "2S 3S KS")
    assert ready(match, autodraw=autodraw).moves == moves


def test_a_free_draw_is_a_choice_and_is_left_to_the_person():
    tab = ready(dealt(HANDS, "5D", "3S", rules="family"), autodraw="on")
    tab.device.request(DRAW)
    tab.wait()
    assert (tab.moves, PASS in tab.device.scene.legal) == ("draw", True)


@pytest.mark.parametrize(("presses", "move"), [(0, "7D"), (1, "7D!"), (2, "7D")])
def test_the_call_is_pressed_before_the_card(presses, move):
    tab = ready(dealt(["7D 9H", "KD 3C"], "5D", rules="family"))
    for _ in range(presses):
        tab.device.toggle_call()
    tab.device.choose_card("7D")
    assert tab.moves == move


def test_a_call_does_not_outlast_a_draw():
    tab = ready(dealt(["7D 9H", "KD 3C"], "5D", "3S", rules="family"))
    tab.device.toggle_call()
    tab.device.request(DRAW)
    tab.wait()
    tab.device.choose_card("7D")
    assert tab.moves == "draw 7D"


def test_undo_goes_back_past_chores_and_replies_and_marks_the_match():
    tab = ready(dealt(["7D 9H TH", "KD 3C 4C"], "5D", "2S 3S 4S"))
    assert not tab.device.undo()
    tab.device.choose_card("7D")
    tab.wait()
    tab.device.request(DRAW)
    assert not tab.session.match.tags.helped
    assert tab.device.undo()
    assert (tab.moves, tab.phase) == ("", "your-turn")
    assert read_record(tab.saved).tags.in_use == {"helped": True}


def test_a_round_whose_hands_were_shown_cannot_be_undone():
    tab = ready(dealt(["7D", "KD"], "5D", moves="7D"))
    assert (tab.phase, tab.device.undo()) == ("round-over", False)


def test_a_hint_is_a_legal_move_and_marks_the_match():
    tab = ready()
    tab.device.ask_hint()
    tab.wait()
    assert tab.device.scene.hint.move in tab.device.scene.legal
    assert read_record(tab.saved).tags.in_use == {"helped": True}


def test_a_hint_that_comes_too_late_is_dropped():
    tab = ready()
    tab.device.ask_hint()
    tab.device.choose_card("7D")
    tab.wait()
    assert (tab.device.scene.hint, tab.session.match.tags.in_use, tab.moves) == (None, {}, "7D KD")


def with_twins(hand):
    rules = CLASSIC._replace(several=True, two_packs=True)
    return ready(dealt([hand, "KD 3C 4C 5C"], "5D", rules=rules))


@pytest.mark.parametrize("gesture", ["touch_card", "drop_card"])
def test_a_twin_joins_the_card_chosen(gesture):
    tab = with_twins("7D 7D 9H TH")
    for twin in range(2):
        getattr(tab.core.controls, gesture)("7D", twin)
    assert (tab.moves, tab.device.scene.sight.view.hand) == ("7D+7D", ("9H", "TH"))


def test_twins_go_back_one_at_a_time_and_one_can_be_laid_alone():
    tab = with_twins("7D 7D 7S TH")
    controls, chosen = tab.core.controls, []
    for twin in (0, 1, 1, 0, 1):
        controls.touch_card("7D", twin)
        chosen.append(len(tab.device.scene.chosen))
    controls.drop_card("7D", 1)
    assert chosen == [1, 2, 1, 0, 1]
    assert (tab.moves, tab.device.scene.sight.view.hand) == ("7D", ("7D", "7S", "TH"))
