"""Every level under the later house rules."""

from itertools import product

import pytest

from huit.engine.match import LEVELS
from huit.engine.presets import CLASSIC
from huit.engine.rules import Role, roles
from tests.players.tables import move_of
from tests.positions import dealt


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("rules", "hands", "moves", "expected"),
    [
        pytest.param("blackjack", ["7D 7S 4S 5S", "3C 4C 9C TC"], "", "7D+7S", id="sheds a pair"),
        pytest.param("blackjack", ["7D 7S", "3C 4C"], "", "7D+7S", id="goes out on a pair"),
        pytest.param("prsi", ["AD 7S 8S", "AH 7C 8C"], "AD", "AH", id="passes a skip on"),
        pytest.param("prsi", ["AD 7S 8S", "KD 7C 8C"], "AD", "wait", id="waits if it must"),
        pytest.param("blackjack", ["9S 4H 5H 6H", "JS 7C 9C TC"], "9S JS", "take", id="takes"),
        pytest.param("blackjack", ["9S JH 5H 6H", "JS 7C 9C TC"], "9S JS", "JH", id="shields"),
        pytest.param("countdown", ["2D 4H 5H", "2S 6C 7C"], "2D", "2S", id="stacks in a countdown"),
    ],
)
def test_every_level_plays_the_term(level, rules, hands, moves, expected):
    assert move_of(level, dealt(hands, "9D", rules=rules, moves=moves)) == expected


@pytest.mark.parametrize("level", ["easy", "classic", "expert"])
def test_the_card_on_top_is_of_the_suit_held(level):
    match = dealt(["7D 7S 7H 4H 5H 6H", "3C 4C 5C 6C 9C TC"], "9D", rules="blackjack")
    assert move_of(level, match) == "7D+7S+7H"


@pytest.mark.parametrize("level", ["classic", "expert"])
def test_a_wild_that_doubles_is_kept_to_go_out_on(level):
    assert move_of(level, dealt(["JS KD", "7C 8C"], "9D", rules="tschausepp")) == "KD!"


@pytest.mark.parametrize("level", ["gentle", "easy", "classic"])
def test_a_plain_card_that_doubles_is_kept_to_go_out_on(level):
    rules = CLASSIC._replace(roles=roles({"K": Role(doubles=True)}))
    assert move_of(level, dealt(["KD 4D", "7C 8C"], "9D", rules=rules)) == "4D"


def test_the_expert_goes_out_with_the_card_that_doubles_on_top():
    rules = CLASSIC._replace(several=True, card_roles=(("7S", Role(doubles=True)),))
    assert move_of("expert", dealt(["7D 7S 7H", "2C 3C 4C"], "9D", rules=rules)).endswith("+7S")


COSTLY_ACES = CLASSIC._replace(
    roles=roles({"A": Role(points=40)}), penalty_scoring=True, several=True
)


@pytest.mark.parametrize("level", LEVELS)
def test_under_penalty_scoring_a_costly_card_goes_when_the_round_looks_lost(level):
    hands = ["6S AD 5D 3C 4C", "2D 9S 9H 9C 9D"]
    assert move_of(level, dealt(hands, "5S", rules=COSTLY_ACES, moves="6S 9S+9H+9C+9D")) == "AD"


@pytest.mark.parametrize(("penalty_scoring", "expected"), [(True, "AD"), (False, "9C")])
def test_only_under_penalty_scoring_does_it_come_before_the_longest_suit(penalty_scoring, expected):
    rules = COSTLY_ACES._replace(penalty_scoring=penalty_scoring)
    match = dealt(["6S AD 9C 3C 4C", "7S 9S 9H 9D 2D"], "5S", rules=rules, moves="6S 9S+9H+9D")
    assert move_of("classic", match) == expected


def lapses(level, rules, hands, moves, lapse):
    """In percent, over positions that differ only by cards that do not matter."""
    pairs = list(product(("3H", "4H", "5H", "6H", "QH", "3S", "5S", "6S", "QS"), "3569Q"))
    matches = [dealt(hands(card), f"{rank}D", rules=rules, moves=moves) for card, rank in pairs]
    return 100 * sum(move_of(level, match) == lapse for match in matches) // len(matches)


def forgets(level, rules="contre-carte"):
    return lapses(level, rules, lambda card: [f"KD {card}", "3C 4C"], "", "KD")


def misses(level):
    return lapses(level, "contre-carte", lambda card: ["KD 4C", f"4D {card}"], "KD", "4D!")


def test_where_a_call_may_be_caught_the_simple_levels_forget_it():
    assert min(forgets("gentle"), forgets("easy")) > 25 > forgets("classic") > 0
    assert forgets("expert") == 0


def test_only_gentle_and_easy_miss_a_catch():
    assert all(10 < misses(level) < 80 for level in ("gentle", "easy"))
    assert misses("classic") == misses("expert") == 0


@pytest.mark.parametrize("level", LEVELS)
def test_where_the_penalty_is_sure_nobody_forgets_the_call(level):
    assert forgets(level, "french") == 0
