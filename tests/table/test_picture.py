"""The table is a function of one seat's scene."""

from unittest.mock import Mock

import pytest

from huit.engine.presets import CLASSIC, PRESETS
from huit.play.scene import PACES, Scene
from huit.play.setup import Setup, begin
from huit.play.sight import sight_of
from huit.table.hand import Holding
from huit.table.picture import Extras, table
from tests.nodes import elements, having, only, plain, press
from tests.positions import dealt, play

NAMES = ["Ann", "Bob", "Cat", "Dan"]
MATCH = dealt(["7D 2C", "9D 3C", "KD KS", "QS 4C"], "5D", "KH KC", moves="7D 9D")


def drawn(match, seat, phase, controls=None, room=None):
    sight = sight_of(match, seat)
    scene, holding = (
        Scene(sight, PACES["instant"], phase),
        Holding(list(sight.view.hand), room=room),
    )
    return table(scene, NAMES, holding, None, controls or Mock(), Extras(Mock()))


def test_seat_2_is_at_the_bottom_and_the_others_follow_clockwise():
    page = drawn(MATCH, 2, "your-turn")
    seats = [only(page, id=f"chair-{chair}") for chair in (0, 2, 4, 6)]
    assert [plain(elements(seat, "bdi")) for seat in seats] == ["Cat", "Dan", "Ann", "Bob"]
    hooks = [seat.attributes.get("data-testid") for seat in seats]
    assert hooks == [None, "seat-3", "seat-0", "seat-1"]
    assert [seat.attributes["data-count"] for seat in seats] == ["2", "2", "1", "1"]
    assert having(page, data_turn="") == [seats[0]]


def test_the_hand_is_seat_2s_and_plays_its_cards():
    controls = Mock()
    hand = only(drawn(MATCH, 2, "your-turn", controls), data_testid="hand")
    dimmed = {c.attributes["data-card"]: c.attributes["aria-disabled"] for c in hand.children}
    assert (hand.attributes["data-seat"], dimmed) == ("2", {"KD": "false", "KS": "true"})
    press(hand.children[0])
    controls.touch_card.assert_called_once_with("KD", 0)


@pytest.mark.parametrize(("seat", "line"), [(2, "You play"), (0, "Cat plays")])
def test_you_is_the_seat_at_the_bottom(seat, line):
    page = drawn(play(MATCH, "KD"), seat, "waiting")
    assert plain(only(page, id="line")) == f"{line} the king of diamonds."
    assert plain(only(page, id="prompt")) == "Dan is playing…"


@pytest.mark.parametrize(("seat", "title"), [(2, "You win the round!"), (0, "Cat wins the round")])
def test_the_end_of_a_round_is_told_from_that_seat_and_shows_every_hand(seat, title):
    match = dealt(["7D 2C", "9D 3C", "KD KS", "KH 4H"], "5D", "2S 3S 4S 5S 6S 7S", target=500)
    match = play(match, "7D 9D KD KH draw draw draw pass draw draw draw pass KS")
    page = drawn(match, seat, "round-over")
    assert plain(elements(page, "h2")) == title
    shown = {card.attributes["data-card"] for card in elements(page, "li")}
    assert shown == set(sum(match.state.hands, ()))


def test_the_ring_turns_with_a_reverse_and_has_no_direction_for_two():
    match = dealt(["AD 2C", "9D 3C", "KD KS"], "5D", rules="american")
    duel = dealt(["AD 2C", "9D 3C"], "5D", rules="american")
    rings = [only(drawn(m, 0, "waiting"), id="ring") for m in (match, play(match, "AD"), duel)]
    assert [ring.attributes.get("data-way") for ring in rings] == ["1", "-1", None]


@pytest.mark.parametrize(
    ("rules", "words"),
    [(PRESETS["pesten"], "Rules: Pesten"), (CLASSIC._replace(draws=2), "House rules")],
)
def test_the_rules_in_force_are_named(rules, words):
    page = drawn(begin(Setup(rules=rules), 1), 0, "waiting")
    assert plain(only(page, id="in-force")) == words


def test_the_draws_left_are_dots_and_never_a_figure():
    match = dealt(["7C 2C", "9D 3C"], "5D", "KH KC QC")
    fresh, begun = (only(drawn(m, 0, "your-turn"), id="draw") for m in (match, play(match, "draw")))
    assert (plain(fresh), list(elements(fresh, "i"))) == ("Draw, 3 draws left", [])
    assert ["data-spent" in dot.attributes for dot in elements(begun, "i")] == [False, False, True]


def test_a_wide_table_lists_the_special_cards_and_the_moves_that_the_seat_saw():
    match = dealt(["7D 2C", "9S 3C"], "5D", "KH KC QC", moves="7D draw")
    assert not having(drawn(match, 0, "waiting", room=(374, 247)), id="margin")
    margin = only(drawn(match, 0, "waiting", room=(1000, 220)), id="margin")
    assert [plain(line) for line in elements(margin, "li")] == [
        "8Wild",
        "Bob draws a card.",
        "You play the 7 of diamonds.",
        "Bob deals and turns up the 5 of diamonds.",
    ]


def test_twins_have_keys_of_their_own_and_are_chosen_one_at_a_time():
    sight = sight_of(dealt(["7D 7S 2C", "9D 3C 4C"], "5D", rules="blackjack"), 0)
    view = sight.view._replace(hand=("7D", "7D", "7S"), pile=("5D", "5D"))
    scene = Scene(sight._replace(view=view), PACES["instant"], "choose-more", chosen=("7D",))
    controls = Mock()
    page = table(scene, NAMES, Holding(list(view.hand)), None, controls, Extras(Mock()))
    cards, pile = only(page, id="hand").children, only(page, id="discard").children
    assert (len({card.key for card in cards}), len({card.key for card in pile})) == (3, 2)
    assert ["data-chosen" in card.attributes for card in cards] == [True, False, False]
    assert [card.attributes["tabindex"] for card in cards] == ["0", "-1", "-1"]
    press(cards[1])
    controls.touch_card.assert_called_once_with("7D", 1)
