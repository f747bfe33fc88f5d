"""The end of a round and the scoreboard, under each way of scoring."""

import pytest

from huit.engine.length import Wins
from huit.kit.house_rules.scorings import words_of
from huit.play.setup import begin
from huit.play.sight import sight_of
from huit.table import scores
from huit.table.cast import Cast
from tests.nodes import having, plain
from tests.positions import dealt, finished
from tests.scorings import COUNTDOWN, won_without_the_last_round
from tests.tab import Tab

HANDS = ["JD", "KS", "AS"]


def out_on_a_jack(rules="maumau-club", target=100):
    return dealt(HANDS, "9D", rules=rules, moves="JD", target=target)


def reckoned(match):
    sight = sight_of(match, 0)
    seats = range(len(match.seats))
    return [plain(scores.of_hand(sight, seat, has_stars=False)) for seat in seats]


def test_each_seat_has_its_own_penalty_shown_as_doubled():
    winner, king, ace = reckoned(out_on_a_jack())
    assert winner == "No penalty"
    assert (king, ace) == ("4×2 +8 8 penalty points", "11×2 +22 22 penalty points")


def test_doubled_hands_add_up_to_the_winners_points():
    rules = out_on_a_jack().rules._replace(penalty_scoring=False)
    assert reckoned(out_on_a_jack(rules)) == ["+30 points", "4×2 = 8", "11×2 = 22"]


def test_the_scoreboard_says_that_the_lowest_leads_and_keeps_its_hooks():
    tab = Tab(match=out_on_a_jack())
    assert "Round 1 · at 100, the lowest score wins" in tab.text("outcome")
    assert "You 0 points In the lead" in tab.text("scoreboard")
    assert "to go" not in tab.text("scoreboard")
    (row,) = having(tab.find("scoreboard"), data_winner=0, data_points=30)
    assert [plain(cell) for cell in row.children[1:]] == ["1 round won", "+8", "+22"]


def test_a_tie_for_lowest_at_the_target_says_why_play_goes_on():
    view = sight_of(out_on_a_jack(), 0).view._replace(scores=(40, 40, 104))
    assert (
        words_of(view.scoring).race(view, 5) == "Round 5 · level for the lowest score: play goes on"
    )


def test_rounds_won_are_what_is_counted():
    tab = Tab(match=out_on_a_jack("maumau", Wins(3)))
    assert "Round 1 · first to win 3" in tab.text("outcome")
    assert "You 1 round 2 to go" in tab.text("scoreboard")
    assert reckoned(tab.session.match)[0] == "+1 round"
    view = tab.device.scene.sight.view
    assert scores.spoken(view, "ABC") == "A: 1 round won. B: 0 rounds won. C: 0 rounds won."


def test_the_lowest_score_wins_the_match_whoever_won_the_last_round():
    match = won_without_the_last_round()
    tab = Tab(match=match)
    name = tab.core.commentary.names(tab.device.scene)[match.winner]
    assert f"{name} wins the match" in tab.text("outcome")
    assert f"Lowest score: {min(match.scores)} point" in tab.text("outcome")
    assert f"You won the last round, but {name} has the lowest score." in tab.text("finale")


@pytest.mark.parametrize("child", ["off", "on"])
def test_a_countdown_shows_counts_and_no_points(child):
    tab = Tab(match=begin(COUNTDOWN, 1), child=child)
    assert "You Count 8" in tab.text("scoreboard")
    tab = Tab(match=finished(begin(COUNTDOWN, 1)), child=child)
    assert "Count 0 Winner" in tab.text("scoreboard")
    assert "point" not in tab.text("scoreboard") + tab.text("outcome")
    assert sorted(reckoned(tab.session.match)) == ["", "Winner"]


def test_a_deal_number_that_is_withheld_has_no_row():
    sight = sight_of(out_on_a_jack(), 0)
    assert "Deal number" in plain(scores.scoreboard(sight._replace(deal=0), "ABC", Cast()))
    assert "Deal number" not in plain(scores.scoreboard(sight._replace(deal=None), "ABC", Cast()))
