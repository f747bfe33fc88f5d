"""The levels in the arena. tests/players shows that they make the same moves in the page."""

import pytest

from huit.cli.tournament import Standings, Tournament
from huit.engine.presets import CLASSIC, PRESETS


@pytest.mark.parametrize(
    ("preset", "players", "least"),
    [
        pytest.param("classic", 2, 108, id="duel"),
        pytest.param("classic", 3, 66, id="crowd"),
        pytest.param("american", 2, 99, id="house"),
    ],
)
def test_each_network_wins_well_over_its_share(preset, players, least):
    seats = ("expert", *["classic"] * (players - 1))
    reports = Tournament(PRESETS[preset], seats, None, 180, seed=3).reports(jobs=1)
    assert sum(report.round_winners == (0,) for report in reports) >= least


def test_random_play_beats_the_gentle_player():
    tournament = Tournament(CLASSIC, ("random", "gentle"), 100, matches=60, seed=1)
    assert Standings(tournament.reports(jobs=1)).matches_won(0).value >= 0.62
