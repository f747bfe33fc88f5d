"""The benchmark fills its device through the game's own code, so it must keep up with it."""

from huit.play import played
from tools.bench import veteran


def test_the_long_history_is_written_and_counted():
    texts, counted = veteran.long_history(50)
    assert counted == 50
    for name in ("statistics/daily", "statistics/choices", "statistics/quality", "mistakes"):
        assert f"huit-americain/{name}" in texts
    assert texts[f"huit-americain/{played.KEY}"].count("-alone") == played.MOST_KEPT
