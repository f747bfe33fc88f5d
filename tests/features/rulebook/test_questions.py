"""Which questions are asked, and where the answers lead."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from huit.engine.presets import CLASSIC, PRESETS
from huit.engine.rules import Role
from huit.engine.rules_format import read_rules, write_rules
from huit.features.rulebook.draft import Draft
from huit.features.rulebook.questions import MOST_QUESTIONS, QUESTIONS, Inquiry
from huit.kit.house_rules.origins import origins

LISTED = tuple(PRESETS[name] for name in origins())
OF_RANK = {question.rank: question for question in QUESTIONS}
DECK = next(question for question in QUESTIONS if question.kind == "deck")


def answered(answer, presets=LISTED):
    inquiry = Inquiry(presets)
    while question := inquiry.question():
        inquiry = inquiry.after(question, answer(question, inquiry.choices(question)))
    return inquiry


def check_ending(inquiry):
    preset, rules, changes = inquiry.finding()
    assert len(inquiry.answers) <= MOST_QUESTIONS
    assert read_rules(write_rules(rules)) == rules  # which refuses what cannot be played
    for question, value, _is_off_list in inquiry.answers:
        assert value is None or question.read(rules) == value
    assert (rules == preset) == (not changes)


@pytest.mark.parametrize("name", origins())
def test_truthful_answers_end_on_the_preset_even_if_it_would_lose_every_tie(name):
    rules = PRESETS[name]

    def truthfully(question, choices):
        assert question.read(rules) in choices.likely
        return question.read(rules)

    inquiry = answered(truthfully, (*(it for it in LISTED if it != rules), rules))
    assert inquiry.finding() == (rules, rules, ())
    assert len(inquiry.answers) <= 5


def test_every_path_of_the_answers_in_sight_ends_on_rules_that_agree():
    def walk(inquiry):
        if question := inquiry.question():
            likely = inquiry.choices(question).likely
            assert len(likely) > 1
            return sum(walk(inquiry.after(question, value)) for value in (*likely, None))
        check_ending(inquiry)
        return 1

    assert walk(Inquiry(LISTED)) > 500


@settings(max_examples=40)
@given(st.integers(0, 2**32))
def test_so_do_paths_through_something_else(seed):
    dice = Random(seed)

    def anything(_question, choices):
        return dice.choice([*choices.others, *choices.likely, None])

    check_ending(answered(anything))


@pytest.mark.parametrize("home", ["classic", "french", "makao"])
def test_knowing_nothing_ends_on_the_first_preset_of_the_list(home):
    inquiry = answered(lambda *_: None, tuple(dict.fromkeys((PRESETS[home], *LISTED))))
    assert len({answer.question for answer in inquiry.answers}) == 5
    assert inquiry.finding().rules == PRESETS[home]


def test_one_unusual_card_does_not_send_a_family_abroad():
    rules = OF_RANK["A"].write(Draft(PRESETS["french"]), Role(action="skip")).rules  # as in Prší
    finding = answered(lambda question, _choices: question.read(rules)).finding()
    assert (finding.preset, finding.rules) == (PRESETS["french"], rules)


def test_a_heavier_attack_changes_nothing_else_about_the_card():
    french = PRESETS["french"]
    rules = Inquiry((french,)).after(OF_RANK["A"], Role(action="attack", attack=3)).finding().rules
    assert rules.role("A") == french.role("A")._replace(attack=3)


def test_an_answer_that_an_earlier_one_rules_out_is_not_offered():
    choices = Inquiry(LISTED).after(OF_RANK["2"], Role(action="skip")).choices(DECK)
    assert sorted([*choices.likely, *choices.others]) == [52, 54]


def test_a_preset_that_cannot_take_an_answer_gives_way():
    inquiry = Inquiry((PRESETS["countdown"], CLASSIC)).after(OF_RANK["K"], Role(wild=True))
    assert inquiry.finding().preset == CLASSIC
