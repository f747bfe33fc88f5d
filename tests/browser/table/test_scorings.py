"""The ends of matches that points do not decide fit every screen, and so does the toolbar."""

import pytest

from huit.play.result import FRIEND, match_result, with_result
from huit.play.setup import begin
from tests.browser.geometry import faults
from tests.positions import finished
from tests.scorings import SETUPS


@pytest.mark.parametrize("scoring", ["penalties", "rounds", "countdown"])
def test_nothing_overlaps_or_is_cut(game, scoring):
    match = finished(begin(SETUPS[scoring]._replace(players=4), 2))
    game.open(with_result(match, FRIEND, match_result(match)._replace(helped=True)), lang="fr")
    assert faults(game.page) == {}
