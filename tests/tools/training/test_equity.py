"""The reward on which the networks are trained."""

from huit.engine.length import Wins
from huit.engine.presets import CLASSIC
from huit.players.expert.features import needs_of
from tests.players.tables import to_move
from tests.positions import dealt
from tools.training.equity import WON, Result, chance_under, equity


def chance_after(view, result):
    return chance_under(view.rules, view.scores, view.target, view.seat, result)


def test_points_count_until_the_match_is_won_and_a_single_round_only_has_to_be_won():
    needs = needs_of(CLASSIC, (70, 70), 100)
    chances = [equity(needs, 0, *result) for result in [(1, 30), (1, 5), (-1, 0), (0, 5), (0, 29)]]
    assert chances == sorted(set(chances))
    assert (chances[0], chances[2]) == (0, WON // 2)
    assert equity(needs, 0, 0, 30) == equity(needs, 0, 0, 200) == WON
    assert equity(needs_of(CLASSIC, (0, 0, 0), None), 2, 2, 1) == WON


def test_under_penalty_scoring_the_expert_wants_the_lowest_score():
    view = to_move(dealt(["KD 7S", "7C 8C", "7H 8H"], "9D", rules="tschausepp"))
    view = view._replace(scores=(20, 90, 30))
    assert needs_of(view.rules, view.scores, view.target) == [10, 70, 10]
    assert chance_after(view, Result(2, 20, [5, 15, 0])) == WON
    assert chance_after(view, Result(2, 30, [15, 15, 0])) == 0
    light, heavy = (chance_after(view, Result(1, 9, [own, 0, 9 - own])) for own in (1, 8))
    assert 0 < heavy < light < WON


def test_to_rounds_won_the_expert_minds_the_round_and_not_its_points():
    view = to_move(dealt(["KD 7S", "7C 8C"], "9D", target=Wins(3)))._replace(scores=(0, 300))
    assert chance_after(view, Result(0, 1, [0, 1])) == WON
    assert chance_after(view, Result(1, 1, [1, 0])) == 0
