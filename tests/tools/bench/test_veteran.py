"""The benchmark fills its device through the game's own code, so it must keep up with it."""

from huit.play import played
from tools.bench import veteran


def test_the_long_history_is_written_and_counted(monkeypatch):
    for name, count in {"_FINISHED": 50, "_ABANDONED": 5, "_DAYS": 3}.items():
        monkeypatch.setattr(veteran, name, count)
    texts, counted = veteran.long_history()
    assert counted == 50
    for name in ("statistics/daily", "statistics/choices", "statistics/quality", "mistakes"):
        assert f"huit-americain/{name}" in texts
    assert texts[f"huit-americain/{played.KEY}"].count("-alone") == played.MOST_KEPT
