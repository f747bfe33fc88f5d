"""Several people at one device: who holds it, and what they are shown and told."""

import pytest

from dom import to_html
from huit.engine.moves import DRAW, PASS
from huit.engine.presets import PRESETS
from huit.engine.tags import Person
from huit.play.setup import Setup, begin
from tests import nodes
from tests.positions import dealt, tagged
from tests.tab import Tab

HANDS = ["7D 8S 9H", "KD 3C 4C"]
NAMES = ["Léa", "Tom", "Mamie"]


def seated(match, seats="human human", names=NAMES, **tags):
    seats, names = tuple(seats.split()), iter(names)
    people = [
        Person(f"id{seat}", next(names))._asdict() if player == "human" else None
        for seat, player in enumerate(seats)
    ]
    return tagged(match._replace(seats=seats), people=people, **tags)


def at_table(match=None, **settings):
    tab = Tab(match=match or seated(dealt(HANDS, "5D", "2S 3S 4S")), **settings)
    tab.wait()
    return tab


def take_device(tab):
    tab.press("reveal")
    tab.wait()
    return tab


def play(tab, card):
    tab.touch(card)
    tab.wait()


def hand(tab):
    cards = nodes.elements(tab.find("hand"), "button")
    return " ".join(card.attributes["data-card"] for card in cards)


def test_the_first_hand_is_hidden_until_its_person_asks():
    tab = at_table()
    assert (tab.phase, hand(tab)) == ("hand-over", "")
    assert tab.text("hand-over-title") == "Pass the device to Léa."
    assert (take_device(tab).phase, hand(tab)) == ("your-turn", HANDS[0])


def test_the_next_person_is_named_and_told_what_they_missed():
    match = seated(dealt([*HANDS, "KS 2H 3H"], "5D"), "human easy human")
    tab = take_device(at_table(match))
    play(tab, "7D")
    assert tab.said == [
        "Tom deals and turns up the 5 of diamonds.",
        "Léa plays the 7 of diamonds.",
        "Pip plays the king of diamonds.",
        "Pass the device to Tom.",
    ]
    play(take_device(tab), "KS")
    assert tab.said == [
        "Pip plays the king of diamonds.",
        "Tom plays the king of spades.",
        "Pass the device to Léa.",
    ]


def test_draws_in_a_row_are_told_together():
    match = dealt(["9C 9S 9H", "KD 3C 4C"], "5D", "2S 3S 4S", moves="draw draw draw pass")
    assert at_table(seated(match)).said[1:3] == ["Léa draws 3 cards.", "Léa passes."]


def test_a_match_never_opens_straight_on_a_hand_over():
    tab = Tab(match=seated(dealt(HANDS, "5D")), speed="instant")
    tab.wait(0.49)
    assert tab.phase == "waiting"


def test_the_table_turns_to_the_holder():
    tab = take_device(at_table())
    play(tab, "7D")
    assert (take_device(tab).device.scene.sight.view.seat, hand(tab)) == (1, HANDS[1])


@pytest.mark.parametrize("speed", ["instant", "normal"])
def test_cards_taken_are_seen_before_the_device_moves_on(speed):
    match = seated(dealt(["2D 8S 9H", "KD 3C 4C"], "5D", "5S 6S", rules="family", moves="2D"))
    tab = take_device(at_table(match, speed=speed))
    tab.press("take")
    tab.wait(0.9)
    assert (tab.phase, hand(tab)) == ("waiting", "KD 3C 4C 5S 6S")
    tab.wait()
    assert tab.phase == "hand-over"
    assert "of spades" not in to_html(tab.page)


def test_a_person_who_moves_again_keeps_the_device():
    tab = take_device(at_table(seated(dealt(["9C 9S 9H", "KD 3C 4C"], "5D", "2S 3S"))))
    tab.shown.clear()
    tab.device.request(DRAW)
    tab.wait()
    assert tab.phase == "your-turn"
    assert "hand-over" not in {scene.phase for scene, _saved in tab.shown}


def test_a_reload_hides_the_hand_again():
    tab = take_device(at_table())
    tab.reload()
    tab.wait()
    assert (tab.phase, hand(tab)) == ("hand-over", "")
    assert not any(scene.sight.view.hand for scene, _saved in tab.shown)


def test_no_move_is_made_during_a_hand_over():
    tab = at_table()
    tab.device.choose_card("7D")
    tab.device.request(DRAW)
    tab.device.request(PASS)
    tab.type_key("hint")
    tab.wait()
    assert (tab.phase, tab.moves, tab.device.scene.hint) == ("hand-over", "", None)


def test_a_touch_has_ended_before_there_is_anything_to_reveal():
    tab = take_device(at_table(speed="instant"))
    tab.device.least_rest = 0.25
    tab.touch("7D")
    tab.wait(0.49)
    assert tab.phase == "waiting"


def test_a_move_can_be_undone_until_the_next_person_looks():
    tab = take_device(at_table())
    play(tab, "7D")
    tab.type_key("undo")
    tab.wait()
    assert (tab.moves, tab.phase, hand(tab)) == ("", "hand-over", "")
    play(take_device(tab), "7D")
    take_device(tab).type_key("undo")
    assert (tab.moves, tab.said[-1]) == ("7D", "No move to undo.")


def test_a_hint_is_for_the_holder():
    tab = take_device(at_table())
    play(tab, "7D")
    take_device(tab).type_key("hint")
    tab.wait()
    assert tab.find("advice").attributes["data-move"] == "KD"


def test_you_is_only_ever_the_holder():
    tab = take_device(at_table())
    play(tab, "7D")
    play(take_device(tab), "KD")
    take_device(tab).type_key("history")
    assert "You play the 7 of diamonds" in tab.text("panel")
    assert "Tom plays the king of diamonds" in tab.text("panel")


def test_the_winner_is_named_for_everyone():
    tab = take_device(at_table(seated(dealt(["7D", "KS"], "5D", target=None))))
    play(tab, "7D")
    assert tab.phase == "match-over"
    assert "Léa wins the match" in nodes.plain(tab.page)


def test_open_hands_need_no_hand_over_and_hide_the_computer():
    match = dealt([*HANDS, "KS 2H 3H"], "5D")
    tab = at_table(seated(match, "human human easy", open_hands=True))
    play(tab, "7D")
    assert (tab.phase, hand(tab)) == ("your-turn", HANDS[1])
    assert "9 of hearts" in to_html(tab.page)
    assert "2 of hearts" not in to_html(tab.page)
    assert "Tom to play." in tab.said
    assert tab.text("prompt") == "Tom to play."


def test_a_name_stays_text():
    tab = at_table(seated(dealt(HANDS, "5D"), names=["<b>{name}", "Tom"]))
    assert tab.text("hand-over-title") == "Pass the device to <b>{name}."
    assert "<b>" not in to_html(tab.page)


def test_a_name_given_to_a_solo_opponent_stays_out_of_it():
    tab = at_table(seated(dealt([*HANDS, "KS 2H 3H"], "5D"), "human easy human"))
    tab.settings.update({f"name-{chair}": "Hal" for chair in (2, 4, 6)})
    assert tab.core.commentary.names(tab.device.scene) == ["Léa", "Pip", "Tom"]


def test_the_penalty_for_a_forgotten_call_is_seen_by_its_person_alone():
    tab = take_device(at_table(seated(dealt(["5H 9H", "KD 3C"], "5D", "4S 6S", rules="family"))))
    tab.touch("5H")
    tab.wait(1)
    assert hand(tab) == "9H 4S 6S"
    tab.wait()
    assert tab.phase == "hand-over"
    assert "of spades" not in to_html(take_device(tab).page)


def test_each_round_of_a_match_begins_with_a_hand_over():
    tab = at_table(seated(begin(Setup(3, 200), 7), "human easy human"))
    tab.play_out_round()
    while tab.phase == "round-over":
        tab.press("next-round")
        tab.wait()
        assert (tab.phase, hand(tab)) == ("hand-over", "")
        tab.play_out_round()
    assert tab.phase == "match-over"
    assert len(tab.session.match.rounds) > 2


@pytest.mark.parametrize("speed", ["instant", "slow"])
def test_a_hand_is_down_before_a_computer_plays(speed):
    match = seated(dealt([*HANDS, "KS 2H 3H"], "5D"), "human easy human")
    tab = take_device(at_table(match, speed=speed))
    tab.touch("7D")
    tab.wait()
    moved = [scene for scene, saved in tab.shown if '"7D KD"' in saved]
    assert moved
    assert not any(scene.sight.view.hand for scene in moved)


def test_a_card_drawn_is_looked_at_before_the_hand_turns_down_for_a_computer():
    match = dealt(["5H 9H", "KD 3C", "KS 2H"], "5D", "4S 6S", rules="family")
    tab = take_device(at_table(seated(match, "human easy human"), speed="instant"))
    tab.touch("5H")
    tab.wait(0.9)
    assert (tab.moves, hand(tab)) == ("5H", "9H 4S 6S")


def test_a_hand_turns_down_behind_a_dialog_and_while_the_screen_is_off():
    tab = take_device(at_table())
    tab.touch("7D")
    tab.press("menu")
    tab.wait()
    assert (tab.phase, hand(tab)) == ("waiting", "")
    tab.press("Close")
    tab.device.resume()
    assert hand(tab) == ""
    tab.wait()
    assert tab.phase == "hand-over"


def test_undo_while_a_computer_thinks_does_not_bring_the_hand_back():
    match = seated(dealt([*HANDS, "KS 2H 3H"], "5D"), "human easy human")
    tab = take_device(at_table(match, speed="slow"))
    tab.touch("7D")
    tab.wait(1.5)
    assert (tab.moves, hand(tab)) == ("7D", "")
    tab.type_key("undo")
    tab.wait()
    assert (tab.moves, tab.phase, hand(tab)) == ("", "hand-over", "")


def test_undo_stops_at_a_card_drawn_but_takes_back_what_was_done_with_it():
    tab = take_device(at_table(seated(dealt(["9C 9S", "KD 3C"], "5D", "2D"))))
    tab.press("draw")
    tab.wait()
    tab.touch("2D")
    for _ in range(2):
        tab.type_key("undo")
        tab.wait()
        assert tab.moves == "draw"


def test_undo_stops_at_a_card_that_a_computer_drew_and_played():
    match = dealt(["7D 8S 9H", "3C 4C 5C", "KS 2H 3H"], "5D", "KD")
    tab = take_device(at_table(seated(match, "human classic human")))
    play(tab, "7D")
    tab.type_key("undo")
    assert tab.moves == "7D draw KD"


@pytest.mark.parametrize("preset", PRESETS)
def test_no_undo_returns_a_card_seen_and_no_hand_comes_back_unasked(preset):
    setup = Setup(target=None, rules=PRESETS[preset]).seated(("human", "easy", "human"))
    tab = at_table(begin(setup, 3), speed="instant")
    undone = 0
    for turn in range(60):
        if tab.phase == "hand-over":
            take_device(tab)
        if tab.phase != "your-turn":
            break
        seat, legal = tab.device.scene.sight.holder, tab.device.scene.legal
        move = legal[-1] if turn % 3 else legal[0]  # often a draw, or a call forgotten
        tab.shown.clear()
        tab.device.request(move)
        seen = set(tab.session.match.state.hands[seat])
        if tab.device.undo():
            undone += 1
            assert seen <= set(tab.session.match.state.hands[seat])
            tab.wait()
            tab.device.request(move)
        tab.wait()
        shows = [bool(scene.sight.view.hand) for scene, _saved in tab.shown]
        assert shows == sorted(shows, reverse=True)
    assert undone
