import pytest

from huit.engine.legal import is_legal
from huit.engine.moves import parse_move
from huit.engine.presets import PRESETS
from huit.engine.refusal import Refusal
from tests.engine.tables import after, events_of, legal, position

MAKAO = PRESETS["makao"]


def table(hands, stock="KC KS QC QS 6C 6S", rules=MAKAO, **fields):
    return position(hands, "5D", stock, rules, **fields)


def test_only_a_rank_none_of_whose_cards_has_an_effect_is_demanded():
    assert legal(table("JD 7C 8C | 9H")) == "JD=5 JD=6 JD=7 JD=8 JD=9 JD=T JD=Q draw"


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ("JD", "a rank with no effect must be demanded"),
        ("JD=K", "a rank with no effect must be demanded"),
        ("JD=Z", "“Z” is not a rank"),
        ("7D=7", "no rank may be demanded"),
        ("JD+JS=7", "must be played alone"),
        ("JD=7!", "may not carry the call"),
    ],
)
def test_a_bad_demand_is_refused_with_the_reason(move, cause):
    with pytest.raises(Refusal, match=cause):
        after(table("JD JS 7D 8C | 9H"), move)


def test_the_call_comes_last_in_the_notation():
    assert str(parse_move("js=10!")) == "JS=T!"
    assert events_of(table("JD 7C | 9H"), "JD=7!") == "play call demand"


def test_only_that_rank_or_another_demand_answers_and_no_wild():
    state = after(table("JD 7C 8C | 7S AD 9D JH"), "JD=7")
    assert {move[:2] for move in legal(state).split()} == {"7S", "JH", "dr"}
    assert after(state, "JH=9").demand == "9"


def test_a_card_played_ends_the_demand():
    state = after(table("JD 7C 8C | 7S 9D 9C | 5S 5H 5C"), "JD=7 7S")
    assert (state.demand, state.suit, is_legal(state, parse_move("5S"))) == (None, "S", True)


def test_a_demand_lapses_once_every_other_player_has_had_a_turn():
    state = after(table("JD 8D 8C | 9D 9C | 5S 5H"), "JD=7 draw pass draw")
    assert state.demand == "7"
    assert events_of(state, "pass") == "pass lapse"
    assert legal(after(state, "pass")).startswith("8D! 8D 8D+8C")


def test_a_draw_that_ends_the_turn_counts_towards_the_lapse():
    state = table("JD 8D 8C | 9D 9C", rules=MAKAO._replace(draw_ends_turn=True))
    assert after(state, "JD=7 draw").demand is None


def test_a_demand_whose_player_has_gone_out_lasts_for_each_of_the_others():
    state = after(table("JD | 9D 9C | 5S 5H"), "JD=7 draw pass")
    assert (state.gone_out, state.demand, state.turn) == ((0,), "7", 2)
    state = after(state, "draw pass")
    assert (state.demand, state.turn) == (None, 1)


def test_a_demand_that_ends_the_round_names_nothing():
    assert legal(table("JD | 9D 9C")) == "JD draw"


def test_a_pass_under_a_demand_does_not_count_towards_a_blocked_round():
    state = after(table("JD 8C 9C | 5S", stock="", reshuffles=50), "JD=7 pass pass")
    assert state.outcome is None
    assert after(state, "pass").outcome.blocked
