"""What a release stored opens, whole, in every later one. These fixtures never change."""

import pytest

from huit.engine.record import read_record
from tests.fakes import FakeStorage
from tests.released import released
from tests.tab import Tab


@pytest.mark.parametrize(
    ("name", "scores", "hand", "top", "owed"),
    [
        ("game-v1", (35, 50, 0), "QH 4H KH 5H JH TC JD", "4S", 0),
        ("game-v1-custom-rules", (0, 0), "3C TC 7S", "2D", 2),
    ],
)
def test_a_saved_match_resumes_where_it_was(name, scores, hand, top, owed):
    text = released(f"{name}.json")
    tab = Tab(FakeStorage(game=text))
    match = tab.session.match
    assert (match.scores, " ".join(match.state.hands[0])) == (scores, hand)
    assert (match.state.top, match.state.owed, tab.phase) == (top, owed, "your-turn")
    assert read_record(tab.saved) == read_record(text)
