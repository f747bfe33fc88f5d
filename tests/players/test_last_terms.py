"""The simple levels under runs, demands, two packs, playing on and cards that draw."""

import pytest

from huit.engine.legal import is_legal, layings
from huit.engine.match import new_match
from huit.engine.moves import parse_move
from huit.engine.presets import PRESETS
from huit.engine.view import view_of
from huit.players import classic, known
from huit.players.advice import advise, reason_for
from huit.players.work import finish
from tests.engine.tables import position
from tests.players.tables import move_of, to_move
from tests.positions import dealt, match_at

SIMPLE = ("gentle", "easy", "classic")
OTHER = "3C 4C 5C 6C 7C"
TWO_PACKS = PRESETS["switch"]._replace(two_packs=True)


@pytest.mark.parametrize("level", SIMPLE)
@pytest.mark.parametrize(
    ("rules", "hands", "expected"),
    [
        pytest.param("switch", "5D 5S 6S 7S 7H QC KH", "5D+5S+6S+7S+7H", id="a run"),
        pytest.param("switch", "5D 5S 5H 6S QC", "5D+5H+5S+6S!", id="a run in its best order"),
        pytest.param(
            TWO_PACKS, "5D 5S 5S 6S 7S 7H QC KH", "5D+5S+5S+6S+7S+7H", id="a run of twins"
        ),
        pytest.param("makao", "JD 5S 7C 7H", "JD=7", id="demands what it holds most"),
        pytest.param("makao", "JD QS", "JD=Q!", id="demands and calls"),
        pytest.param("sepp", "AD KD", "AD!", id="does not keep a card that draws for last"),
        pytest.param("grand-huit", "TD KD 3D 4D 5S", "TD", id="sheds such a card early"),
        pytest.param("grand-huit", "XR 4S 5S", "XR", id="names nothing with such a wild"),
    ],
)
def test_every_simple_level_is_sensible(level, rules, hands, expected):
    assert move_of(level, match_at(position(f"{hands}|{OTHER}", "9D", "KC", rules))) == expected


@pytest.mark.parametrize("level", SIMPLE)
def test_a_run_ends_on_a_card_that_goes_out_and_not_on_one_that_draws(level):
    rules = PRESETS["sepp"]._replace(several=True, runs=True)
    match = match_at(position(f"KD KS AS AH KH|{OTHER}", "9D", "KC", rules))
    move = parse_move(move_of(level, match))
    assert (len(move.cards), move.cards[-1][0]) == (5, "K")


def test_a_run_is_cut_short_to_attack_the_next_player_still_in():
    rules = PRESETS["switch"]._replace(playing_on=True)

    def move(hands):
        return move_of("classic", match_at(position(hands, "9D", "KC", rules, gone_out=(1,))))

    assert move("3D 3S 2S 2H 3H 4H 5H QC TS||7C|6C 7C 9C").split("+")[-1][0] == "2"
    assert move("3D 3S 2S 2H 3H 4H 5H QC TS||6C 7C 9C|7C").endswith("5H")


def test_the_search_finds_the_longest_run_of_an_ordinary_hand():
    for deal in range(40):
        view = to_move(new_match(TWO_PACKS._replace(hand=12), ("classic",) * 2, None, deal))
        firsts = [it.cards for it in view.legal if it.card]
        longest = max((len(run) for it in firsts for run in layings(view, it)), default=0)
        assert len(classic.choose(view).cards) == longest


@pytest.mark.parametrize("size", [30, 50])
def test_a_huge_hand_lays_a_long_run_and_has_a_hint(size):
    state = new_match(TWO_PACKS, ("classic",) * 2, None, 3).state
    match = match_at(state._replace(hands=(state.stock[:size], state.hands[1])))
    view = to_move(match)
    for level in ("gentle", "classic"):
        move = parse_move(move_of(level, match))
        assert is_legal(view, move)
        assert len(move.cards) >= size // 2
    advised = finish(advise(view)).move
    assert is_legal(view, advised)
    assert len(advised.cards) > 1


def test_a_run_that_a_person_began_is_completed():
    view = to_move(match_at(position(f"5D 5S 5S 6S QC KH|{OTHER}", "9D", "KC", TWO_PACKS)))
    assert str(classic.way_to_play(view, "5D", "5S", "5S")) == "5D+5S+5S+6S"


def test_finishing_on_a_card_that_draws_is_not_called_going_out():
    view = to_move(dealt(["AD", "KS"], "9D", rules="sepp"))
    assert reason_for(view, parse_move("AD"), parse_move("draw")).kind != "goes-out"


def test_a_draw_under_a_demand_says_nothing_of_a_suit():
    match = dealt(["JD 7C 5S", "6D 6H 9C"], "9D", "KS QS", rules="makao", moves="JD=7 draw pass")
    assert known.lacks(view_of(match, 0), 1) == {}
    assert known.drew_on(view_of(match, 0), 1) == []
