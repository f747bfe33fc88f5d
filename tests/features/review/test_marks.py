"""What the expert marks, and what it is shown."""

import pytest

from dom import to_html
from huit.engine.moves import parse_move
from huit.engine.presets import PRESETS
from huit.engine.view import view_of
from huit.features.review import words
from huit.features.review.mistakes import Mark
from huit.features.review.steps import Review
from huit.play.setup import Setup, begin
from huit.players.advice import reason_for
from huit.players.analysis import NOISE, POINT, in_points
from huit.players.reasons import Reason
from huit.players.work import finish
from huit.table.hints import reason_text
from tests.nodes import having, of_class, plain
from tests.positions import dealt, finished
from tests.tab import Tab


def with_many_choices():
    review = Review(finished(begin(Setup(target=None, rules=PRESETS["french"]), 5)), 1)
    assert len(review.choices) >= 5
    return review


def test_only_the_three_costliest_choices_are_marked_in_order_of_play(expert):
    review, expert.costs = with_many_choices(), [4, 0, 9, 3, 30]
    finish(review.study())
    first, _, third, _, fifth, *_ = review.choices
    marked = [(mark.number, mark.cost) for mark in review.marks]
    assert marked == [(first, 400), (third, 900), (fifth, 3000)]


def test_a_rounds_marks_and_its_one_other_line_add_up_to_what_it_says(expert):
    tab, expert.costs = Tab(), [4, 0.4, 9, 3, 30, 0.4]
    tab.game.features.review(with_many_choices().match)
    tab.wait()
    assert tab.text("review-expert").startswith("Your choices cost 47% in chances")
    assert [plain(it) for it in of_class(tab.find("review-expert"), "chip")] == [
        "−4%",
        "−9%",
        "−30%",
        "−4%",
    ]
    assert tab.text("smaller") == "3 smaller choices, −4%"


def test_a_cost_within_the_noise_is_counted_but_is_no_mistake(expert):
    tab, expert.costs = Tab(), [(NOISE - 1) / POINT] * 4
    tab.game.features.review(with_many_choices().match)
    tab.wait()
    loss = in_points(4 * (NOISE - 1))
    assert (
        tab.text("review-expert") == f"The expert finds no clear mistake. 4 small choices, −{loss}%"
    )


def test_the_expert_sees_what_the_person_saw(expert):
    review = with_many_choices()
    finish(review.study())
    assert expert.views == [view_of(review.steps[n].position, 0) for n in review.choices]


def test_a_mark_shows_both_cards_and_says_why_and_by_how_much(expert):
    tab, expert.costs = Tab(), [7]
    tab.game.features.review(dealt(["9D 8H 2C", "KS QS JS"], "5D", moves="8H:S"))
    tab.wait()
    tab.press("review-mark-1")
    hands = to_html(tab.find("panel"))
    assert 'data-card="8H" data-role="played"' in hands
    assert 'data-card="9D" data-role="better"' in hands
    mark = tab.text("review-speech")
    view = view_of(dealt(["9D 8H 2C", "KS QS JS"], "5D"), 0)
    reason = reason_for(view, parse_move("9D"), parse_move("8H:S"))
    why = plain(reason_text(reason, ["You", "North"]))
    assert mark.endswith(
        f"played the 9 of diamonds. {why} The move played cost about 7% in winning chances."
    )


@pytest.mark.parametrize(("cost", "is_said"), [(2, True), (3, False)])
def test_a_slight_reason_is_left_out_beside_a_large_cost(monkeypatch, cost, is_said):
    monkeypatch.setattr(words, "reason_for", lambda *_moves: Reason("sheds-points", count=10))
    match = dealt(["KD 2D 4C", "KS QS JS"], "5D")
    mark = Mark(0, match, match.standing, parse_move("2D"), parse_move("KD"), cost * POINT)
    _advice, why = words.verdict(mark, ["You", "North"])
    assert ("10 points" in plain(why)) == is_said
    assert f"{cost}%" in plain(why)


def test_what_can_be_known_takes_the_place_of_the_other_hands_for_the_seat_on_move():
    tab = Tab()
    tab.game.features.review(dealt(["5H 9D 2C", "KS QS JS"], "5D", "3C", moves="5H draw"))
    assert not having(tab.page, data_testid="knowledge")
    tab.press("review-known")
    for step, hand, other in ((1, {"5H", "9D", "2C"}, 1), (2, {"KS", "QS", "JS", "3C"}, 0)):
        tab.enter("Move", step)
        assert {it.attributes["data-card"] for it in of_class(tab.page, "review-card")} == hand
        assert having(tab.find("knowledge"), data_seat=other)


def test_it_says_so_when_nothing_mattered(expert):
    review = with_many_choices()
    finish(review.study())
    assert expert.views
    assert plain(words.conclusion(review, ["You"])).startswith("Well played!")
    forced = Review(dealt(["5H 2C", "KS QS"], "5D", moves="5H"), 1)
    finish(forced.study())
    assert "never a choice" in plain(words.conclusion(forced, ["You"]))
