"""What the help says of seats and turns is what happens, at every size of table."""

from itertools import islice

import pytest

from huit.engine.match import new_match
from huit.engine.presets import PRESETS
from tests import nodes
from tests.positions import dealt
from tests.strategies import random_round
from tests.tab import Tab

SIZES = [2, 3, 4, 5, 8]
every_table = pytest.mark.parametrize("players", SIZES)


def help_of(match):
    tab = Tab(match=match)
    tab.press("Help")
    return tab.text("panel-body")


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_catch_button_shows_only_after_the_move_just_before(players):
    seats, seen = ("human", *["classic"] * (players - 1)), set()
    for deal in range(12):
        opening = before = new_match(PRESETS["contre-carte"]._replace(hand=3), seats, 100, deal)
        for match in islice(random_round(opening, deal), 40):
            state, mover = match.state, before.state.turn
            on_one = [seat for seat in range(1, players) if len(state.hands[seat]) == 1]
            if on_one and state.turn == 0 and not state.outcome:
                tab = Tab(match=match, speed="instant")
                tab.wait()
                shows = "Catch!" in dict(nodes.controls(tab.page))
                assert shows == (mover in on_one and len(before.state.hands[mover]) > 1)
                seen.add(shows)
            before = match
    assert True in seen
    assert False in seen or players == 2
    assert "when the move just before yours took an opponent down to one card" in help_of(opening)


@every_table
def test_the_deal_and_who_opens(players):
    match = new_match(PRESETS["classic"], ("human",) * players, 100, 1)
    assert "7 cards with two players, 5 with more" in help_of(match)
    assert "With five players or more, two packs" in help_of(match)
    state = match.state
    assert sum(map(len, (*state.hands, state.stock, state.pile))) == (52 if players < 5 else 104)
    assert set(map(len, match.state.hands)) == {7 if players == 2 else 5}
    assert "starts at the dealer’s left, and goes clockwise" in help_of(match)
    assert (match.state.turn, match.state.direction) == ((match.state.dealer + 1) % players, 1)


@every_table
@pytest.mark.parametrize(
    ("moves", "said", "turns"),
    [
        ("7D", "The next player misses a turn.", (0, 2, 2, 2, 2)),
        ("JD", "Play changes direction. With two players, you play again.", (0, 2, 3, 4, 7)),
        ("TD", "You take another turn at once.", (0, 0, 0, 0, 0)),
        ("2D take", "The next player takes 2 cards and loses the turn.", (0, 2, 2, 2, 2)),
    ],
)
def test_who_plays_after_a_special_card(players, moves, said, turns):
    hands = ["7D JD TD 2D", *(" ".join(rank + suit for rank in "3456") for suit in "CHSDCHS")]
    match = dealt(hands[:players], "9D", rules="french", moves=moves)
    assert said in help_of(match)
    assert match.state.turn == turns[SIZES.index(players)]
