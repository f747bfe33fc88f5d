"""The ends of matches that points do not decide fit every screen, and so does the toolbar."""

import pytest

from huit.play.result import match_result
from huit.play.setup import begin
from tests.browser.geometry import faults
from tests.positions import challenged, finished
from tests.scorings import SETUPS


@pytest.mark.parametrize("scoring", ["penalties", "rounds", "countdown"])
def test_nothing_overlaps_or_is_cut(game, scoring):
    match = finished(begin(SETUPS[scoring]._replace(players=4), 2))
    game.open(challenged(match, match_result(match)._replace(helped=True)), lang="fr")
    assert faults(game.page) == {}
