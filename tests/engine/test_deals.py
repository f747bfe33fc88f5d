from collections import Counter
from itertools import permutations

import pytest

from huit.engine.match import new_match, next_round
from huit.engine.presets import CLASSIC, PRESETS
from huit.engine.refusal import Refusal
from huit.engine.rules import Role, roles
from huit.engine.shuffle import Generator, deal_layout, reshuffled
from tests.positions import dealt, finished


def test_the_generator_is_splitmix64():
    # With no key, its seed is SplitMix64's first word from zero.
    assert Generator()._state == 0xE220A8397B1DCDAF  # noqa: SLF001


def test_a_deal_number_gives_the_same_cards_for_good():
    layout = deal_layout(CLASSIC, 2, 4217, 0)
    assert [" ".join(hand) for hand in layout.hands] == [
        "2S TD 6S QH AD 3H 7D",
        "5C 2D QS KC 5S TC 2H",
    ]
    assert (layout.starter, " ".join(layout.stock[:6])) == ("6H", "7H 9C 4C 9D QC AS")
    assert (
        " ".join(deal_layout(PRESETS["pesten"], 4, 2**53 - 1, 3).hands[2]) == "7C AD QD 4H 5C 6C 3H"
    )
    assert " ".join(reshuffled(("AS", "2C", "9D", "KH", "5S"), 4217, 1, 2)) == "KH AS 9D 2C 5S"


def test_the_shuffle_is_unbiased():
    counts = Counter(tuple(Generator(seed).shuffled("abcd")) for seed in range(12_000))
    chi_squared = sum((counts[order] - 500) ** 2 / 500 for order in permutations("abcd"))
    assert chi_squared < 49.7  # the 99.9th percentile, with 23 degrees of freedom


def test_neighbouring_numbers_give_unrelated_deals():
    hands = [set(deal_layout(CLASSIC, 2, deal, 0).hands[0]) for deal in range(1001)]
    shared = sum(len(hands[deal] & hands[deal + 1]) for deal in range(1000)) / 1000
    assert shared == pytest.approx(7 * 7 / 52, abs=0.1)


def test_a_later_round_is_not_another_numbers_first():
    stocks = {deal_layout(CLASSIC, 2, deal, i).stock for deal in range(20) for i in range(20)}
    assert len(stocks) == 400


@pytest.mark.parametrize(("players", "size"), [(2, 7), (3, 5), (4, 5)])
def test_the_last_seat_deals_first_and_the_deal_rotates(players, size):
    match = finished(new_match(CLASSIC, ("classic",) * players, 400, 5))
    dealers = [log.layout.dealer for log in match.rounds]
    assert dealers[: players + 1] == [players - 1, *range(players)]
    for log in match.rounds:
        assert log.events[1].seat == (log.layout.dealer + 1) % players
        assert {len(hand) for hand in log.layout.hands} == {size}


@pytest.mark.parametrize("rules", [it for it in PRESETS.values() if not it.starter_counts])
def test_a_starter_has_no_effect(rules):
    starters = {deal_layout(rules, 3, deal, 0).starter for deal in range(150)}
    assert not any(rules.role(card).has_effect for card in starters)


def test_with_no_plain_card_the_top_one_starts_and_its_effect_is_ignored():
    rules = CLASSIC._replace(roles=roles(dict.fromkeys(CLASSIC.ranks, Role(True, "attack", 2))))
    state = new_match(rules, ("human", "classic"), 100, 1).state
    assert (state.owed, state.named, state.turn) == (0, False, 0)


@pytest.mark.parametrize(("target", "winner"), [(None, 0), (10, 0), (11, None)])
def test_a_match_ends_at_its_target_or_after_its_single_round(target, winner):
    assert dealt(["7D", "KS"], "5D", moves="7D", target=target).winner == winner


def test_no_round_is_dealt_too_early_or_too_late():
    with pytest.raises(Refusal, match="not finished"):
        next_round(dealt(["7D", "KS"], "5D"))
    with pytest.raises(Refusal, match="already over"):
        next_round(dealt(["7D", "KS"], "5D", moves="7D", target=None))


def test_a_table_that_cannot_be_dealt_is_refused():
    with pytest.raises(Refusal, match="32 cards are too few to deal 8 each to 4 players"):
        new_match(PRESETS["maumau"]._replace(hand=8), ("classic",) * 4, 100, 1)
