"""Doubles, penalty scoring and rounds won."""

import pytest

from huit.engine.length import Wins
from huit.engine.presets import PRESETS
from huit.engine.rules import Role, card_roles
from huit.engine.scoring import Standing, hand_worths, scoring_of
from tests.engine.tables import after, position


def ended(hands, moves, rules="maumau-club"):
    return after(position(hands, "9D", rules=rules), moves)


def test_going_out_on_a_card_that_doubles():
    state = ended("JC | AC KC | JS", "JC")
    assert (state.outcome.points, hand_worths(state, 0)) == (70, (0, 30, 40))


def test_a_blocked_round_is_not_doubled_by_its_top_card():
    state = after(position("7C | AC", "JD", rules="maumau-club"), "pass pass")
    assert state.outcome == (0, 11, True, ())


def test_a_card_with_its_own_effect_keeps_the_points_stated_for_its_rank():
    own = card_roles({"KS": Role(action="skip"), "KH": Role(points=30), "TS": Role(wild=True)})
    assert list(map(PRESETS["tschausepp"]._replace(card_roles=own).points, dict(own))) == [
        30,
        4,
        50,
    ]


def test_under_penalty_scoring_each_loser_adds_their_own_hand():
    standing = Standing((5, 0, 1), (0, 1, 0)).after([ended("7D | AC KC | QS", "7D")])
    assert standing == Standing((5, 15, 4), (1, 1, 0))


@pytest.mark.parametrize(
    ("before", "winner", "leaders"),
    [
        pytest.param((20, 84, 30), None, (0,), id="short of the target"),
        pytest.param((20, 85, 30), 0, (0,), id="the lowest wins"),
        pytest.param((20, 85, 10), 2, (2,), id="though another went out"),
        pytest.param((20, 85, 17), None, (0, 2), id="a tie for lowest at the target"),
    ],
)
def test_the_end_of_a_match_under_penalty_scoring(before, winner, leaders):
    state = ended("7D | AC KC | QS", "7D")
    standing = Standing(before, (0, 0, 0)).after([state])
    scoring = scoring_of(state.rules, 100)
    assert (scoring.winner(standing, state, 100), scoring.leaders(standing)) == (winner, leaders)


@pytest.mark.parametrize("rules", ["classic", "maumau-club"])
@pytest.mark.parametrize(("wins", "winner"), [((1, 2), None), ((2, 2), 0)])
def test_in_a_match_to_rounds_won_points_decide_nothing(rules, wins, winner):
    state = ended("7D | AC", "7D", rules)
    for scores in ((900, 0), (0, 900)):
        standing = Standing(scores, wins).after([state])
        assert scoring_of(state.rules, Wins(3)).winner(standing, state, Wins(3)) == winner
