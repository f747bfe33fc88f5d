"""For a child, a star for each round won stands where rounds won decide the match."""

import pytest

from dom import to_html
from huit.engine.length import Wins
from huit.play.setup import Setup, begin
from huit.table.cast import stars
from tests.nodes import having, plain
from tests.positions import play_until
from tests.tab import Tab

MATCH = play_until(
    begin(Setup(2, Wins(5)), 3), lambda it: len(it.rounds) == 4 and it.state.turn == 0
)
WINNERS = [log.state.outcome.winner for log in MATCH.rounds[:3]]


@pytest.mark.parametrize(("count", "drawn"), [(0, 0), (1, 1), (3, 3), (4, 1)])
def test_stars_are_drawn_one_by_one_while_there_is_room(count, drawn):
    assert to_html(stars(count, room=3)).count('"#star"') == drawn


def test_a_plate_has_its_stars_in_the_middle_of_a_round():
    tab = Tab(match=MATCH, child="on")
    for seat, place in enumerate(("chair-0", "chair-4")):
        assert having(tab.find(f"{place}-badge"), data_stars=str(WINNERS.count(seat)))
    assert "data-stars" not in to_html(Tab(match=MATCH).find("table"))


def test_the_scoreboard_has_stars_and_keeps_its_hooks():
    tab = Tab(match=MATCH, child="on")
    board = tab.find("scoreboard")
    assert "+" not in plain(board)
    for seat in set(WINNERS):
        rows = having(board, data_winner=str(seat))
        assert len(having(rows, data_stars="1")) == WINNERS.count(seat)
        assert sum(int(row.attributes["data-points"]) for row in rows) == MATCH.scores[seat]
