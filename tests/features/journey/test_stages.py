"""The stages as data, and their second goals."""

import pytest

from huit.engine.presets import CLASSIC, PRESETS
from huit.engine.record import read_record, write_record
from huit.engine.tags import Person
from huit.features.journey.attempts import new_attempt, person_of, stage_of
from huit.features.journey.goals import Goal, is_met
from huit.features.journey.stages import BY_KEY, STAGES
from huit.kit.characters import FAMILIES
from huit.kit.house_rules.origins import countries
from tests.positions import dealt, finished
from tools.bench.arena.journey import tries

each_stage = pytest.mark.parametrize("stage", STAGES, ids=BY_KEY)


def test_the_way_leads_from_the_ladybird_at_the_classic_game_to_the_dragon():
    assert len(STAGES) >= 12
    assert (STAGES[0].opponents, STAGES[0].rules) == ((("gentle", "ladybird"),), CLASSIC)
    assert STAGES[-1].opponents[0] == ("expert", "dragon")
    assert {it.country for it in STAGES} == countries().keys()


def test_no_key_idea_or_reward_comes_twice():
    assert len(BY_KEY) == len({it.reward for it in STAGES}) == len(STAGES)
    ideas = [idea for stage in STAGES for idea in stage.ideas]
    assert len(ideas) == len(set(ideas))


@each_stage
def test_a_stage_brings_one_or_two_ideas_and_seats_characters_at_their_own_level(stage):
    assert 1 <= len(stage.ideas) <= 2
    assert all(animal in FAMILIES[level] for level, animal in stage.opponents)
    assert stage.preset in PRESETS


@each_stage
def test_a_try_is_read_back_with_its_stage_and_its_person(stage):
    person = Person("l", "Léa", "panda")
    match = finished(new_attempt(stage, person))
    read = read_record(write_record(match))
    assert (stage_of(read), person_of(read), read.winner) == (stage, person, match.winner)
    assert (read.rules, read.target, read.seats) == (stage.rules, stage.target, stage.seats)


@each_stage
def test_the_second_goal_can_be_met_and_is_harder_than_a_win(stage):
    quick = stage._replace(opponents=tuple(("classic", it) for _level, it in stage.opponents))
    outcomes = set()
    for seed in range(300):
        (played,) = tries(quick, "classic", 1, seed)
        outcomes.add((played.is_won, played.is_goal_met))
        if len(outcomes) == 3:
            break
    assert outcomes == {(False, False), (True, False), (True, True)}


def ended(hands, moves, rules="classic", stock="4C 5C 6C 9C"):
    return dealt(hands, "5D", stock, rules=rules, moves=moves, target=None)


@pytest.mark.parametrize(
    ("goal", "met", "missed"),
    [
        (Goal("wild_finish"), (["8S", "KS"], "8S"), (["7D", "KS"], "7D")),
        (
            Goal("no_draw"),
            (["7D", "KS"], "7D"),
            (["7S", "7D KH"], "draw 4D 7D 7S", "classic", "4D"),
        ),
        (Goal("cards_left", 3), (["7D", "KS QS JS"], "7D"), (["7D", "KS QS"], "7D")),
    ],
)
def test_a_goal_is_judged_from_the_record(goal, met, missed):
    met, missed = ended(*met), ended(*missed)
    assert met.winner == missed.winner == 0
    assert (is_met(goal, met, 0), is_met(goal, missed, 0)) == (True, False)
    assert not is_met(goal, met, 1)


def test_striking_back_is_answering_an_attack_and_not_just_making_one():
    answers = ended(["7D 2S 9S", "2D 3H"], "7D 2D 2S take 9S", "american")
    attacks = ended(["2D 9D", "3S 3H"], "2D take 9D", "american")
    assert answers.winner == attacks.winner == 0
    assert [is_met(Goal("strike_back"), it, 0) for it in (answers, attacks)] == [True, False]


def test_cards_are_laid_at_once_only_in_one_move():
    rules = BY_KEY["bear"].rules
    three = ended(["7D 7S 7H", "KS"], "7D+7S+7H", rules)
    assert [is_met(Goal("lay", cards), three, 0) for cards in (3, 4)] == [True, False]
    # The jack skips the only opponent, so the same seat plays twice running.
    assert not is_met(Goal("lay", 2), ended(["JD 7D", "KS"], "JD 7D", rules), 0)
