import pytest
from hypothesis import given

from huit.engine.length import Rounds
from huit.engine.presets import PRESETS
from huit.engine.refusal import Refusal
from huit.play.links import read_deal_link, rules_token, write_deal_link
from huit.play.setup import Setup
from tests.strategies import custom_rules, deals

BIG_HANDS = rules_token(PRESETS["maumau"]._replace(hand=10))


def test_what_a_link_leaves_out_is_the_classic_game():
    assert read_deal_link({"deal": "0"}) == (Setup(2, 100, "classic", PRESETS["classic"]), 0)


@pytest.mark.parametrize("seats", ["human,human", "expert,human,easy", "human,easy,human,human"])
def test_seats_stand_in_for_players_and_level(seats):
    deal = read_deal_link({"deal": "1", "seats": seats, "players": "2", "level": "expert"})
    assert deal.setup.seats == tuple(seats.split(","))
    assert read_deal_link(write_deal_link(*deal)) == deal


@given(custom_rules(), deals)
def test_a_link_survives_a_round_trip(rules, deal):
    setup = Setup(2, None, "expert", rules)
    assert read_deal_link(write_deal_link(setup, deal)) == (setup, deal)


@pytest.mark.parametrize(
    ("parameters", "cause"),
    [
        ({"deal": ""}, "“deal” must be"),
        ({"deal": "-1"}, "“deal” must be"),
        ({"deal": "1e3"}, "“deal” must be"),
        ({"deal": str(2**53)}, "“deal” must be"),
        ({"deal": "9" * 5000}, "“deal” must be"),
        ({"players": "9"}, "“players” must be"),
        ({"match": "rounds21"}, "“rounds” must be"),
        ({"match": "forever"}, "“match” must be"),
        ({"level": "human"}, "“human” is not a level"),
        ({"seats": "human"}, "players"),
        ({"seats": ",".join(["human"] * 9)}, "players"),
        ({"seats": "easy,expert"}, "no “human” seat"),
        ({"seats": "human,cat"}, "“cat” is not a kind of player"),
        ({"seats": "human,human,human,easy", "rules": BIG_HANDS}, "too few"),
        ({"rules": "uno"}, "“uno” is not a known rule set"),
        ({"rules": BIG_HANDS[:-9]}, "cut short"),
        ({"rules": "c.é"}, "cut short"),
        ({"rules": BIG_HANDS, "players": "4"}, "too few"),
    ],
)
def test_a_bad_link_names_its_fault(parameters, cause):
    with pytest.raises(Refusal, match=cause):
        read_deal_link({"deal": "1", **parameters})


@pytest.mark.parametrize(
    ("parameters", "target"),
    [
        ({"players": "8"}, 100),
        ({"rules": "grand-huit"}, 500),
        ({"rules": "makao"}, Rounds(5)),
        ({"rules": "makao", "match": "10"}, 10),
        ({"rules": "grand-huit", "match": "rounds20"}, Rounds(20)),
    ],
)
def test_a_link_with_no_length_has_that_of_its_rules(parameters, target):
    assert read_deal_link({"deal": "1", **parameters}).setup.target == target
