import pytest

from huit.engine.match import new_match
from huit.engine.presets import CLASSIC, PRESETS
from huit.engine.record import match_from_data
from huit.engine.refusal import Refusal
from huit.engine.shuffle import deal_layout
from tests.engine.tables import after, legal, position
from tests.positions import as_data, finished


@pytest.mark.parametrize(
    ("preset", "players", "hand", "cards"),
    [
        ("classic", 4, 5, 52),
        ("classic", 5, 5, 104),
        ("classic", 8, 5, 104),
        ("maumau", 8, 5, 64),
        ("grand-huit", 2, 8, 108),
        ("grand-huit", 8, 8, 108),
    ],
)
def test_two_packs_are_dealt_from_five_seats_or_when_the_rules_ask(preset, players, hand, cards):
    layout = deal_layout(PRESETS[preset], players, 1, 0)
    assert [len(it) for it in layout.hands] == [hand] * players
    assert len(sum(layout.hands, (layout.starter, *layout.stock))) == cards


def test_a_second_pack_may_seat_five_where_one_cannot_seat_four():
    rules = PRESETS["maumau"]._replace(hand=8)
    assert [n for n in range(1, 10) if not rules.table_obstacle(n)] == [2, 3, 5, 6, 7]
    assert "64 cards are too few" in str(rules.table_obstacle(8))


def test_twins_are_laid_together():
    state = position("7D 7D 3C | 9H", "5D", rules="makao")
    assert legal(state) == "7D 7D+7D! 7D+7D"
    assert after(state, "7D+7D!").hands[0] == ("3C",)


def test_one_of_two_twins_is_laid_and_the_other_stays():
    state = position("7D 3C 7D | 9H", "5D")
    assert legal(state) == "7D"
    assert after(state, "7D").hands[0] == ("3C", "7D")


def test_twin_attacks_add_up():
    assert after(position("2D 2D 3C 9S | 9H", "5D", rules="makao"), "2D+2D").owed == 4


@pytest.mark.parametrize(("extra", "cause"), [(1, "more than twice"), (-1, "is missing")])
def test_a_record_holds_each_card_exactly_twice(extra, cause):
    data = as_data(new_match(CLASSIC, ("classic",) * 5, 100, 1))
    stock = data["rounds"][0]["stock"].split()
    data["rounds"][0]["stock"] = " ".join((stock * 2)[: len(stock) + extra])
    with pytest.raises(Refusal, match=cause):
        match_from_data(data)


@pytest.mark.parametrize("players", [2, 3, 8])
def test_anticlockwise_seat_1_deals_seat_0_opens_and_the_deal_moves_back(players):
    match = finished(new_match(PRESETS["sepp"], ("classic",) * players, 400, 5))
    assert [log.layout.dealer for log in match.rounds[:3]] == [1, 0, players - 1]
    assert [log.events[1].seat for log in match.rounds[:2]] == [0, players - 1]


def test_anticlockwise_the_first_card_is_dealt_to_whoever_opens():
    clockwise = deal_layout(PRESETS["tschausepp"], 4, 7, 0).hands
    assert deal_layout(PRESETS["sepp"], 4, 7, 0).hands == tuple(clockwise[-n] for n in range(4))


def test_anticlockwise_a_tie_goes_to_the_first_seat_from_the_dealers_right():
    state = position("KS | 7C | 7S", "9D", rules="sepp", reshuffles=50)
    assert after(state, "pass").turn == 2
    assert after(state, "pass pass pass").outcome.winner == 0  # a king is worth 4
    assert after(state._replace(hands=(("8S",), ("7C",), ("7S",))), "pass " * 3).outcome.winner == 2
