"""The page of strategy."""

import re

from dom import to_text
from huit.features.help.strategy import GAINS
from huit.features.help.text import classic_help
from tests.tab import Tab


def test_the_help_quotes_each_gain_and_says_which_rules_it_is_for():
    tab = Tab(address="?deal=1&rules=maumau")
    tab.press("Help")
    page = tab.text("strategy")
    assert "For the classic rules" in page
    quoted = [int(points) for points in re.findall(r"about (\d+) points? in 10 rounds", page)]
    assert quoted == [round(10 * gain.points) for gain in GAINS.values()]


def test_it_is_not_in_the_page_that_shows_before_python():
    assert "Strategy" not in to_text(classic_help())
