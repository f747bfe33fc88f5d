"""The starter that counts, the wild that names no suit, and the card that draws for finishing."""

import pytest

from huit.engine.presets import PRESETS
from huit.engine.rules import Role, roles
from tests.engine.tables import after, events_of, legal, position
from tests.positions import dealt

GRAND = PRESETS["grand-huit"]
COUNTING = GRAND._replace(starter_counts=True)
HANDS = ["3C 4H", "5C 6H", "9C 9H"]


@pytest.mark.parametrize(
    ("rules", "starter", "players", "told", "fields"),
    [
        (COUNTING, "5D", 3, "", {"turn": 0, "suit": "D"}),
        (COUNTING, "AD", 3, "attack", {"turn": 0, "owed": 2}),
        (COUNTING, "7D", 3, "skip", {"turn": 1}),
        (COUNTING, "7D", 2, "skip", {"turn": 1}),
        (COUNTING, "JD", 3, "reverse", {"turn": 1, "direction": -1}),
        (COUNTING, "JD", 2, "reverse again", {"turn": 1}),
        (COUNTING, "TD", 3, "again", {"turn": 2}),
        (COUNTING, "8D", 3, "", {"turn": 0, "suit": None}),
        (COUNTING, "XR", 3, "attack", {"turn": 0, "suit": None, "owed": 5}),
        ("makao", "4D", 3, "skip-pending", {"turn": 0, "skip_pending": True}),
        ("makao", "JD", 3, "", {"turn": 0, "suit": "D", "demand": None}),
        (COUNTING._replace(anticlockwise=True), "7D", 3, "skip", {"turn": 2}),
        (PRESETS["switch"]._replace(starter_counts=True), "JD", 3, "", {"turn": 0, "owed": 0}),
        (PRESETS["countdown"]._replace(starter_counts=True), "8D", 3, "", {"suit": None}),
    ],
)
def test_each_kind_of_starter(rules, starter, players, told, fields):
    [log] = dealt(HANDS[:players], starter, rules=rules, target=None).rounds
    assert " ".join(event.kind for event in log.events[1:]) == told
    assert {name: getattr(log.state, name) for name in fields} == fields


def test_any_card_follows_a_wild_that_names_no_suit():
    state = position("XR 3C 4C | 5H 8S 9C", "5D", "KC KS QC QS 6C 6S", GRAND)
    assert legal(state) == "XR draw"
    state = after(state, "XR take")
    assert (state.suit, legal(state)) == (None, "3C! 3C 4C! 4C draw")


def test_but_no_wild_where_none_goes_on_a_wild():
    rules = GRAND._replace(wild_on_wild=False)
    state = after(position("XR 8C 4C | 5H", "5D", "KC KS QC QS 6C 6S", rules), "XR take")
    assert legal(state) == "4C! 4C draw"


def test_any_suit_then_counts_for_mixed_stacking():
    joker = Role(wild=True, action="attack", attack=5, stacks=True, names_suit=False)
    rules = GRAND._replace(roles=roles({"X": joker, "A": GRAND.role("A")}), mixed_stacking=True)
    assert after(position("XR 3C 4C | AH 5H 6H", "5D", rules=rules), "XR AH").owed == 7


def test_finishing_on_a_card_that_draws_does_not_go_out_and_the_card_takes_effect():
    state = position("TD | 5H", "5D", "KC", GRAND)
    assert legal(state) == "TD draw"
    assert events_of(state, "TD") == "play stay receive again"
    assert (after(state, "TD").hands[0], after(state, "TD").turn) == (("KC",), 0)


def test_finishing_on_a_card_that_draws_with_an_empty_stock_reshuffles():
    assert after(position("TD | 5H", "5D", "", GRAND), "TD").hands[0] == ("5D",)


def test_with_nothing_to_receive_its_player_goes_out_and_names_nothing():
    rules = GRAND._replace(roles=roles({"X": Role(wild=True), "8": Role(True, finish_draws=2)}))
    assert legal(position("8C | 5H", "5D", "KC", rules)).startswith("8C:C")
    state = position("8C | 5H", "5D", "", rules, reshuffles=50)
    assert legal(state) == "8C"
    assert after(state, "8C").outcome.winner == 0


def test_only_the_top_card_draws_for_finishing():
    state = position("TD 9D | 5H", "5D", "KC", GRAND._replace(several=True, runs=True))
    assert after(state, "TD+9D").outcome
    assert not after(state, "9D+TD").outcome
