"""Which habit a costly choice shows, and the positions that are kept to practise it."""

import json

import pytest

from huit.engine.moves import parse_move
from huit.engine.scoring import Standing
from huit.features.review import mistakes
from huit.features.review.mistakes import Mark, Mistake, Mistakes, habit_of
from huit.features.statistics.quality import CURRENT
from tests import nodes
from tests.fakes import FakeStorage
from tests.features.devices import Device
from tests.features.review.played import carelessly_played
from tests.positions import dealt, tagged
from tests.released import released

MATCH = carelessly_played()


def mark(hands, played, better, cost=500, **terms):
    position = dealt(hands, "9D", **terms)
    return Mark(0, position, Standing.level(2), parse_move(played), parse_move(better), cost)


def wasted_wild(cost, kept="2C"):
    return mark([f"8S 4D {kept} 3C", "KH QH JH TH"], "8S:C", "4D", cost)


def with_early_wilds():
    """That habit is named, and one of its two mistakes shows it."""
    return Device(FakeStorage(**json.loads(released("coaching-v2.json"))))


@pytest.mark.parametrize(
    ("hands", "played", "better", "rules", "habit"),
    [
        (["8S 4D 2C 3C", "KH QH JH TH"], "8S:C", "4D", "classic", "early-wild"),
        (["8S 4C 2C 3H", "KH QH JH TH"], "8S:S", "8S:C", "classic", "wrong-suit"),
        (["2D KD 5C 6S", "KH QH JH TH"], "2D", "KD", "classic", "costly-cards"),
        (["9S 4C 5C 6C", "KH QH JH TH"], "draw", "9S", "french", "needless-draw"),
        (["7D 4D", "KH QH 3H"], "4D!", "7D!", "pesten", "stuck-card"),
        (["8S 4C 5C 6C", "KH QH JH TH"], "draw", "8S:C", "french", None),  # to keep the wild
        (["2D 4D", "KH QH"], "4D", "2D", "american", "spared-leader"),
        (["4D 5S", "3C 6C"], "4D", "4D!", "family", "missed-call"),
        # The expert's exceptions to the tips of the help are no habit.
        (["8S 4D 2C 3C", "KH QH JH TH"], "4D", "8S:C", "classic", None),
        (["8S 4C 2C 3H", "KH QH JH TH"], "8S:C", "8S:H", "classic", None),
        (["2D KD 5C 6S", "KH QH JH TH"], "KD", "2D", "classic", None),
    ],
)
def test_the_habit_that_a_choice_shows(hands, played, better, rules, habit):
    assert habit_of(mark(hands, played, better, rules=rules)) == habit


@pytest.mark.parametrize(
    ("hands", "moves", "rules", "played", "better", "habit"),
    [
        (["4D 2S 5C", "2D KH QH"], "4D 2D", "american", "take", "2S", "taken-attack"),
        (["4D 3S 5C", "3D KH"], "4D 3D", "contre-carte", "3S!", "catch", "missed-catch"),
    ],
)
def test_the_habit_that_shows_after_an_opponents_move(hands, moves, rules, played, better, habit):
    assert habit_of(mark(hands, played, better, rules=rules, moves=moves)) == habit


def test_a_match_keeps_what_each_habit_cost_and_only_once():
    store = Device().store
    exception = mark(["8S 4D 2C 3C", "KH QH JH TH"], "4D", "8S:C")
    for costly in ([wasted_wild(250), exception, wasted_wild(40)], [wasted_wild(900)]):
        mistakes.keep_figure(store, MATCH, 92, costly)
    assert [grade.costs for grade in CURRENT.load(store)] == [(("early-wild", 290),)]


def test_a_review_adds_unmarked_choices_only_of_the_habit_named_and_of_ones_own_match():
    costly = [wasted_wild(100 * n, f"{n}S") for n in range(2, 7)] + [wasted_wild(1)]
    for tab, match, costs in (
        (Device(), MATCH, []),
        (with_early_wilds(), tagged(MATCH, guest=True), [0, 412]),
        (with_early_wilds(), MATCH, [0, 400, 412, 500, 600]),
    ):
        for _twice in range(2):
            mistakes.keep_mistakes(tab.store, tab.platform.calendar, match, [], costly)
        assert sorted(mistakes.mark_of(it).cost for it in mistakes.load(tab.store).waiting) == costs


def test_later_mistakes_of_other_kinds_leave_room_for_the_habit_named():
    store = with_early_wilds().store
    for habit, first in (("early-wild", 1_775_500_000), (None, 1_775_600_000)):
        news = [Mistake(str(n), n, 0, {}, habit) for n in range(first, first + 20)]
        mistakes.add(store, Mistakes(news, []))
    kept = [mistake.habit for mistake in mistakes.load(store).waiting]
    assert (len(kept), kept.count("early-wild")) == (mistakes.MOST_KEPT, mistakes.KEPT_OF_HABIT)


def test_the_statistics_name_the_habit_and_ask_its_positions_until_they_are_solved():
    tab = with_early_wilds()
    tab.choose_in_menu("Statistics")
    assert tab.find("habit").attributes["data-habit"] == "early-wild"
    assert "About 7%" in tab.text("habit")
    tab.press("practise-habit")
    assert "1 of 1" in tab.text("panel")
    nodes.press(nodes.only(tab.find("question-hand"), data_card="9D"))
    tab.press("Finish")
    assert tab.find("habit")
    assert not nodes.having(tab.page, data_testid="practise-habit")
    assert tab.text("try-mistakes") == "Try my mistake again"
