"""The reward on which the networks are trained."""

from huit.engine.length import Rounds, Wins
from huit.engine.presets import CLASSIC, PRESETS
from huit.engine.scoring import Standing
from huit.players.expert.stakes import needs_of
from tools.training.episodes import Result, Stakes
from tools.training.equity import WON, chance_after, gain


def stakes(*scores, rules=CLASSIC, target=100):
    return Stakes(rules, Standing.level(len(scores))._replace(scores=scores), target)


def test_points_count_until_the_match_is_won_and_a_single_round_only_has_to_be_won():
    level = stakes(70, 70)
    results = [(1, [0, 30]), (1, [0, 5]), (-1, [0, 0]), (0, [5, 0]), (0, [29, 0])]
    chances = [chance_after(level, Result(*result)) for result in results]
    assert chances == sorted(set(chances))
    assert (chances[0], chances[2]) == (0, WON // 2)
    assert {chance_after(level, Result(0, [points, 0])) for points in (30, 200)} == {WON}
    assert chance_after(stakes(0, 0, 0, target=None), Result(0, [1, 0, 0])) == WON


def test_under_penalty_scoring_the_expert_wants_the_lowest_score():
    table = stakes(20, 90, 30, rules=PRESETS["tschausepp"])
    assert needs_of(*table) == [10, 70, 10]
    assert chance_after(table, Result(2, [5, 15, 0])) == WON
    assert chance_after(table, Result(2, [15, 15, 0])) == 0
    light, heavy = (chance_after(table, Result(1, [own, 0, 9 - own])) for own in (1, 8))
    assert 0 < heavy < light < WON


def test_to_rounds_won_the_expert_minds_the_round_and_not_its_points():
    table = stakes(0, 300, target=Wins(3))
    assert chance_after(table, Result(0, [1, 0])) == WON
    assert chance_after(table, Result(1, [0, 1])) == 0


def test_in_the_last_of_a_number_of_rounds_each_needs_to_pass_the_leader():
    last = Standing((30, 75), (2, 2), (0, 0))
    assert needs_of(CLASSIC, last, Rounds(5)) == [46, 1]
    assert min(needs_of(CLASSIC, last, Rounds(7))) > 46


def test_under_playing_on_each_place_is_worth_more_than_the_next():
    table = stakes(0, 0, 0, rules=PRESETS["makao"])
    first, second, last = (gain(table, Result(1, [points, 0, 0])) for points in (2, 1, 0))
    assert first > second == 0 > last
