"""A blocked round says what decided it."""

import pytest

from huit.play.sight import sight_of
from huit.table.cast import Cast
from huit.table.outcome import headline
from huit.table.scores import scoreboard
from tests.engine.tables import after, position
from tests.nodes import plain
from tests.positions import blocked_match, match_at, won
from tests.tab import Tab


@pytest.mark.parametrize(
    ("hands", "why"),
    [
        ("9C | 2C 3C", "the lowest hand wins"),
        ("2C 3C | 5C", "Level on points, the hand with fewer cards wins"),
        ("5S | 5C", "All level, the first from the dealer’s left wins"),
    ],
)
def test_the_headline_and_the_scoreboard_name_the_tie_break(hands, why):
    sight = sight_of(match_at(after(position(hands, "KD"), "pass pass")), 0)
    assert why in plain(headline(sight, "AB"))
    assert why in plain(scoreboard(sight, "AB", Cast()))


def test_the_page_explains_a_blocked_round_and_no_other():
    blocked, ordinary = Tab(match=blocked_match()), Tab(match=won("a"))
    for hook in ("outcome", "scoreboard"):
        assert "Nobody could play or draw" in blocked.text(hook)
        assert "Nobody" not in ordinary.text(hook)
