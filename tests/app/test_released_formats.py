"""What a release stored opens, whole, in every later one. These fixtures never change."""

import json
from pathlib import Path

import pytest

from huit.engine.record import read_record
from tests.app.fakes import FakeStorage, Tab

FIXTURES = Path(__file__).parents[1] / "fixtures"


@pytest.mark.parametrize(
    ("name", "scores", "hand", "top", "owed"),
    [
        ("game-v1", (35, 50, 0), "QH 4H KH 5H JH TC JD", "4S", 0),
        ("game-v1-custom-rules", (0, 0), "3C TC 7S", "2D", 2),
    ],
)
def test_a_saved_match_resumes_where_it_was(name, scores, hand, top, owed):
    text = (FIXTURES / f"{name}.json").read_text(encoding="utf-8")
    tab = Tab(FakeStorage(game=text))
    match = tab.session.match
    assert (match.scores, " ".join(match.state.hands[0])) == (scores, hand)
    assert (match.state.top, match.state.owed, tab.flow.phase) == (top, owed, "your-turn")
    assert read_record(tab.saved) == read_record(text)


def test_saved_settings_all_hold():
    text = (FIXTURES / "settings-v1.json").read_text(encoding="utf-8")
    saved = {key: value for key, value in json.loads(text).items() if key != "version"}
    settings = Tab(FakeStorage(settings=text)).settings
    assert {key: settings[key] for key in saved} == saved
