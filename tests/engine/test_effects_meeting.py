import pytest

from huit.engine.match import next_round
from huit.engine.record import read_record, write_record
from huit.engine.round import Outcome
from tests.engine.tables import after, events_of, legal, position
from tests.positions import dealt, play


@pytest.mark.parametrize(("card", "events"), [("AD", "play reverse again"), ("QD", "play skip")])
def test_reverse_and_skip_with_two_players(card, events):
    state = position("AD QD KS | 3S", "5D", "3C", "american")
    assert (after(state, card).turn, events_of(state, card)) == (0, events)


def test_a_stacked_attack_larger_than_what_is_left_to_draw():
    state = after(position("2D KS | 2S 7D", "5D", "3C", "american"), "2D 2S")
    assert events_of(state, "take") == "take receive reshuffle receive receive"
    state = after(state, "take")
    assert state.hands[0] == ("KS", "3C", "5D", "2D")
    assert (state.pile, state.stock, state.owed, state.turn) == (("2S",), (), 0, 1)


def test_taking_nothing_still_starts_the_count_of_passes_again():
    state = position("2D KS | 9C", "5D", "", "american", reshuffles=50)
    assert after(state, "2D take pass").outcome is None
    assert after(state, "2D take pass pass").outcome.blocked


def test_an_attack_by_a_wild_keeps_its_named_suit_after_the_cards_are_taken():
    state = position("XR KS 4H 9D | 3S", "5D", "3C 4C 6C 9C QC", "family")
    state = after(state, "XR:H take")
    assert (len(state.hands[1]), state.suit, legal(state)) == (5, "H", "4H draw")


def test_a_forgotten_call_on_an_attack():
    state = position("2D KS | 3S", "5D", "3C 4C 6C 9C QC", "family")
    assert events_of(state, "2D") == "play forgot receive receive attack"
    assert after(state, "2D take").hands == (("KS", "3C", "4C"), ("3S", "6C", "9C"))


def test_a_last_card_that_may_not_be_played_with_nothing_left_to_draw():
    state = position("TD | 3S", "5D", "", "french")
    assert legal(state) == "pass"
    assert after(state, "pass pass").outcome == Outcome(1, 10, blocked=True)


def test_a_reload_in_the_middle_of_an_attack():
    match = dealt(["2D KS 4H", "2S 7D 9H"], "5D", rules="american", moves="2D 2S")
    reloaded = read_record(write_record(match))
    assert (reloaded.state.owed, legal(reloaded.state)) == (4, "take")
    assert play(reloaded, "take") == play(match, "take")


def test_nothing_is_carried_into_the_next_round():
    hands = ["AD 2C", "3S 4S", "XR 2D"]
    match = dealt(hands, "5D", rules="family", moves="AD! XR:C! take 2C", target=1000)
    assert match.state.direction == -1
    state = next_round(match).state
    assert (state.direction, state.owed, state.named, state.turn) == (1, 0, False, 1)
    assert (state.suit, state.drawn, state.passes, state.reshuffles) == (state.top[1], 0, 0, 0)
