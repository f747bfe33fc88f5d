"""For a child, a star for each round won stands where rounds won decide the match."""

import pytest

from dom import to_html
from huit.engine.length import Wins
from huit.engine.presets import PRESETS
from huit.play.setup import Setup, begin
from huit.table.cast import stars
from tests.nodes import having, of_class, plain
from tests.positions import finished, play_until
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


def single_round(preset):
    return finished(begin(Setup(3, None, rules=PRESETS[preset]), 3))


def counts(content):
    return sorted(it.attributes["data-stars"] for it in of_class(content, "stars"))


@pytest.mark.parametrize("preset", ["classic", "tschausepp", "makao"])
def test_a_single_round_gives_one_star_whatever_its_points(preset):
    tab = Tab(match=single_round(preset), child="on")
    assert counts(tab.find("finale")) == ([] if preset == "makao" else ["0", "0", "1"])  # medals
    tab.press("See the cards")
    assert counts(having(tab.page, data_testid="plate")) == ["0", "0", "1"]
    assert [counts(it) for it in of_class(tab.page, "shown-gain")] == [["1"]]


def test_a_countdown_keeps_its_count():
    assert counts(Tab(match=single_round("countdown"), child="on").find("finale")) == []
