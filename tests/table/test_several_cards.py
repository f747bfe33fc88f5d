"""Choosing cards of one rank, and laying them in one move."""

import pytest

from huit.engine.presets import PRESETS
from huit.engine.rules import Role, roles
from tests.nodes import classes, elements, having, of_class, plain
from tests.positions import dealt
from tests.tab import Tab

OTHER = "3S 4S 6S QS TS"


def seated(hand="7D 7S 7H 9D 4C", starter="5D", **settings):
    other = " ".join(OTHER.split()[: len(hand.split())])
    return Tab(match=dealt([hand, other], starter, rules="blackjack"), speed="instant", **settings)


def touched(tab, cards):
    for card in cards.split():
        tab.touch(card)
    return tab


def marked(tab, mark):
    return [
        it.attributes["data-card"] for it in elements(tab.find("hand")) if mark in it.attributes
    ]


def test_a_card_with_no_twin_is_played_at_once():
    assert touched(seated(), "9D").moves == "9D"


@pytest.mark.parametrize("order", ["7D 7S 7H", "7D 7H 7S"])
def test_the_move_is_made_when_none_is_left_and_the_last_ends_on_top(order):
    tab = touched(seated(), order)
    assert tab.moves == order.replace(" ", "+")
    assert tab.find("discard").attributes["data-card"] == order[-2:]


@pytest.mark.parametrize("cards", ["7D", "7D 7H"])
def test_lay_stops_early(cards):
    tab = touched(seated(), cards)
    assert (tab.phase, tab.moves) == ("choose-more", "")
    tab.press("lay")
    assert tab.moves == cards.replace(" ", "+")


def test_the_choice_is_seen_and_heard():
    tab = touched(seated(), "7D 7H")
    assert marked(tab, "data-chosen") == ["7D", "7H"]
    assert list(map(plain, of_class(tab.find("hand"), "card-order"))) == ["1", "2"]
    assert len(having(tab.find("hand"), aria_disabled="false")) == 3
    assert tab.said[-2:] == ["You would leave the 7 of hearts on top.", "Add a 7, or lay."]


def test_touching_a_chosen_card_puts_it_back():
    tab = touched(seated(), "7D 7H 7H")
    assert tab.device.scene.chosen == ("7D",)
    assert (touched(tab, "7S 7D").phase, tab.device.scene.chosen) == ("your-turn", ())


@pytest.mark.parametrize(
    "cancel", [lambda tab: tab.press("Cancel"), lambda tab: tab.type_key("undo"), Tab.reload]
)
def test_a_choice_that_is_cancelled_leaves_no_trace(cancel):
    tab = touched(seated(), "7D 7H")
    cancel(tab)
    tab.wait()
    assert (tab.phase, tab.moves, marked(tab, "data-chosen")) == ("your-turn", "", [])


def test_nothing_else_is_played_meanwhile():
    tab = touched(seated(), "7D 9D")
    assert tab.text("aside") == "Only cards of one rank go together."
    tab.type_key("draw")
    assert (tab.phase, tab.moves) == ("choose-more", "")


def test_a_card_with_its_own_effect_is_no_twin():
    tab = touched(seated("JD JH JS 9D 4C"), "JD JS")
    assert tab.text("aside") == "Only cards with the same effect go together."


def test_a_twin_that_may_not_finish_costs_no_tap():
    rules = PRESETS["blackjack"]._replace(roles=roles({"7": Role(can_finish=False)}))
    assert (
        touched(
            Tab(match=dealt(["7D 7S", "3S 4S"], "5D", rules=rules), speed="instant"), "7D"
        ).moves
        == "7D"
    )


def test_a_chosen_card_dropped_on_the_pile_is_laid():
    tab = touched(seated(), "7D 7H")
    tab.core.controls.drop_card("7D")
    assert tab.moves == "7D+7H"


@pytest.mark.parametrize(
    ("hand", "steps", "move"),
    [
        ("7D 7S 4C", "call 7D 7S", "7D+7S!"),
        ("7D 7S 4C", "7D call 7S", "7D+7S!"),
        ("7D 7S 4C", "7D 7S", "7D+7S"),
        ("7D 7S 4C", "call 7D lay", "7D"),
        ("7D 7S", "call 7D lay", "7D!"),
        ("7D 7S", "call 7D 7S", "7D+7S"),
    ],
)
def test_the_call_counts_if_the_whole_move_leaves_one_card(hand, steps, move):
    tab = seated(hand)
    for step in steps.split():
        tab.press(step) if step.islower() else tab.touch(step)
    assert tab.moves == move


def test_it_is_told_and_undone_as_one_move():
    tab = touched(seated(), "7D 7H 7S")
    told = "You play the 7 of diamonds, the 7 of hearts and the 7 of spades."
    assert told in tab.said
    assert tab.text("line") == told
    tab.wait()
    tab.type_key("undo")
    assert tab.moves == ""


def test_an_opponents_last_move_shows_how_many():
    match = dealt(["7D 9D 4C KS", "7S 7H 7C 3S"], "5D", rules="blackjack", moves="7D 7S+7H+7C!")
    (token,) = of_class(Tab(match=match).find("seat-1"), "last-move")
    assert plain(token) == "7\N{MULTIPLICATION SIGN}3"
    assert any("suit-C" in classes(node) for node in elements(token))


def test_a_child_is_led_through_them_and_the_call_is_made():
    tab = seated("7D 7S 7H 4C", child="on")
    while not tab.moves:
        (card,) = marked(tab, "data-pointed")
        tab.touch(card)
    (move,) = tab.session.match.rounds[0].moves
    assert (len(move.cards), move.call) == (3, True)
