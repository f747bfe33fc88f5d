"""The advice in the help is what the benchmark measured."""

import pytest

from huit.engine.view import view_of
from huit.features.help.strategy import GAINS
from tests.positions import dealt
from tools.bench.arena import pupil, strategy


def test_the_help_has_the_figures_of_the_last_full_run():
    assert strategy.seal(GAINS) == strategy.SEAL, "run build.py bench --only strategy --full"


def test_each_gain_is_beyond_its_interval_and_listed_by_priority():
    assert all(gain.points > gain.margin > 0 for gain in GAINS.values())
    assert list(GAINS) == [habit for habit in pupil.HABITS if habit in GAINS]


def test_forking_a_round_gives_what_playing_it_twice_would():
    def lead(index, habits):
        match, seat = strategy.dealt(index)
        *_, end = strategy.course(match, seat, habits)
        return strategy.lead(end, seat)

    for index in range(8):
        assert strategy.differences(index) == {
            habit: lead(index, {*GAINS, habit}) - lead(index, {*GAINS} - {habit})
            for habit in pupil.HABITS
        }


@pytest.mark.parametrize(
    ("habit", "hands", "moves", "left"),
    [
        ("cash-wild", ["8S 2D", "3H"], "", "8S:C 8S:D 8S:H 8S:S"),
        ("cash-wild", ["8S 2D", "3H 4H"], "", "2D 8S:C 8S:D 8S:H 8S:S"),
        ("keep-wild", ["8S 2D 5C", "3H 4H"], "", "2D 5C"),
        ("name-longest", ["8S 2D 2C 3C", "3H 4H"], "", "2D 8S:C"),
        ("press-weak-suit", ["5C 5S 9C", "3H 4H"], "5C draw draw draw pass", "9C"),
        ("keep-pairs", ["2D 2C 3D", "3H 4H"], "", "3D"),
        ("shed-costly", ["KD 2D 5C QS", "3H 4H"], "", "KD"),
        ("follow-longest", ["KD 5C 2C", "3H 4H"], "", "5C"),
    ],
)
def test_each_habit_is_what_its_advice_says(habit, hands, moves, left):
    view = view_of(dealt(hands, "5D", "KH QH JH", moves=moves), 0)
    assert sorted(map(str, pupil.HABITS[habit](view, list(view.legal)))) == left.split()
