"""Where a match stands, in the words of its way of scoring."""

import pytest

from huit.engine.length import Rounds, Wins
from huit.engine.view import view_of
from huit.kit.house_rules.scorings import words_of
from tests.positions import dealt


@pytest.mark.parametrize(
    ("rules", "target", "scores", "wins", "said"),
    [
        ("classic", Rounds(3), (20, 20), (1, 1), "Round 2 of 3"),
        ("classic", Rounds(2), (20, 20), (1, 1), "level for the highest score: play goes on"),
        ("grand-huit", Rounds(3), (900, 20), (1, 1), "Round 2 of 3"),
        ("grand-huit", Rounds(2), (20, 20), (1, 1), "level for the lowest score: play goes on"),
        ("makao", Rounds(2), (1, 1), (1, 1), "level for the highest score: play goes on"),
        ("makao", 1, (1, 1), (1, 1), "level for the highest score: play goes on"),
        ("classic", 100, (99, 20), (1, 1), "first to 100"),
        ("classic", Wins(3), (200, 20), (1, 1), "first to win 3"),
    ],
)
def test_the_race_before_the_match_is_won(rules, target, scores, wins, said):
    match = dealt(["7D", "KS"], "9D", rules=rules, target=target)
    view = view_of(match, 0)._replace(scores=scores, wins=wins)
    assert words_of(view.scoring).race(view, 2).endswith(said)
