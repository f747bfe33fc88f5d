"""When a habit is named."""

import pytest

from huit.features.statistics import habits
from huit.features.statistics.habits import FEWEST_MATCHES, RECENT_MATCHES, Named, named
from tests import nodes


def match(**points):
    return tuple((habit.replace("_", "-"), 100 * cost) for habit, cost in points.items())


def names(matches):
    """After each of them."""
    found = (named(matches[:end]) for end in range(1, len(matches) + 1))
    return [it and it.habit for it in found]


def test_a_steady_habit_is_named_once_there_are_enough_matches():
    matches = [match(early_wild=8, wrong_suit=2)] * FEWEST_MATCHES
    assert named(matches[:-1]) is None
    assert named(matches) == Named("early-wild", 800 * FEWEST_MATCHES, FEWEST_MATCHES)


def test_a_habit_with_few_occasions_is_named_at_the_fourth():
    matches = [match(spared_leader=cost) for cost in (18, 0, 0, 14, 0, 0, 3, 0, 4)]
    assert names(matches) == [None] * 8 + ["spared-leader"]


@pytest.mark.parametrize(
    "matches",
    [
        [match()] * 30,
        [(("early-wild", 40),)] * 30,
        [match(), match(), match(early_wild=60), match(), match()] * 6,
        [match(unknown=9)] * 30,
    ],
    ids=["flawless", "slight", "rare-blunders", "unknown"],
)
def test_some_play_shows_no_habit(matches):
    assert not any(names(matches))


def test_of_two_habits_that_cost_the_same_one_is_named_and_stays():
    told = names(
        [match(early_wild=4 + 3 * (n % 3 == 0), wrong_suit=4 + 3 * (n % 3 == 1)) for n in range(20)]
    )
    assert told[RECENT_MATCHES - 1 :] == ["early-wild"] * 11


def test_a_cured_habit_goes_and_the_next_takes_its_place():
    bad = [match(early_wild=9, wrong_suit=4)] * 30
    assert names(bad + [match()] * RECENT_MATCHES)[-1] is None
    told = names(bad + [match(wrong_suit=4)] * RECENT_MATCHES)
    assert (told[30], told[-1]) == ("early-wild", "wrong-suit")


@pytest.mark.parametrize("habit", habits.HABITS)
def test_each_habit_has_its_words(habit):
    card = habits.card(Named(habit, 2_460, 6), None)
    assert "About 4% in winning chances lost a match, over the last 6" in nodes.plain(card)
