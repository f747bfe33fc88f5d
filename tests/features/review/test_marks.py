"""What the expert marks, and what it is shown."""

from dom import to_html
from huit.engine.presets import PRESETS
from huit.engine.view import view_of
from huit.features.review import words
from huit.features.review.steps import Review
from huit.play.setup import Setup, begin
from huit.players.thinking import finish
from tests.positions import dealt, finished
from tests.tab import Tab


def with_many_choices():
    review = Review(finished(begin(Setup(target=None, rules=PRESETS["french"]), 5)), 1)
    assert len(review.choices) >= 5
    return review


def judge(review):
    while review.unjudged:
        finish(review.judge_next())


def test_only_the_three_costliest_choices_are_marked_in_order_of_play(expert):
    review, expert.costs = with_many_choices(), [4, None, 9, 2, 30]
    judge(review)
    first, _, third, _, fifth, *_ = review.choices
    marked = [(number, found.points) for number, found in review.marks.items()]
    assert marked == [(first, 4), (third, 9), (fifth, 30)]
    assert "3 choices" in words.conclusion(review, [])


def test_the_expert_sees_what_the_person_saw(expert):
    review = with_many_choices()
    judge(review)
    assert expert.views == [view_of(review.steps[n].position, 0) for n in review.choices]


def test_an_interrupted_analysis_keeps_its_verdicts_and_its_progress(expert):
    review = with_many_choices()
    finish(review.judge_next())
    assert next(review.judge_next()) > review.share_judged > 0
    assert review.unjudged == review.choices[1:]
    judge(review)
    assert len(expert.views) == len(review.choices)


def test_a_mark_shows_both_cards_and_says_the_difference(expert):
    tab, expert.costs = Tab(), [7]
    tab.game.features.review(dealt(["5H 9D 2C", "KS QS JS"], "5D", moves="5H"))
    tab.wait()
    tab.press("review-mark-1")
    hands = to_html(tab.find("panel"))
    assert 'data-card="5H" data-role="played"' in hands
    assert 'data-card="9D" data-role="better"' in hands
    assert tab.text("review-speech") == (
        "You play the 5 of hearts. The expert would have played the 9 of diamonds. "
        "About 7 points better on average."
    )


def test_it_says_so_when_nothing_mattered(expert):
    review = with_many_choices()
    judge(review)
    assert len(expert.views) == len(review.choices)
    assert words.conclusion(review, []).startswith("Well played!")
    forced = Review(dealt(["5H 2C", "KS QS"], "5D", moves="5H"), 1)
    assert "never a choice" in words.conclusion(forced, [])
