"""What the table says of a number of rounds, of playing on, and of who is next."""

import pytest

from dom import to_text
from huit.engine.length import Rounds
from huit.engine.presets import CLASSIC
from huit.engine.scoring import Ending
from huit.features.finale.screen import finale
from huit.kit.faces import FACES
from huit.play.setup import Setup, begin
from huit.play.sight import sight_of
from huit.table.cast import Cast
from huit.table.outcome import course_of, headline, why_blocked
from huit.table.scores import gain, scoreboard
from tests.nodes import having
from tests.positions import finished, play_until
from tests.tab import Tab

NAMES = list("ABCDEFGH")
PLAYING_ON = CLASSIC._replace(playing_on=True)


def after_a_round(players, rules=PLAYING_ON, target=Rounds(5)):  # noqa: B008 (a tuple)
    return play_until(begin(Setup(players, target, rules=rules), 1), lambda it: it.state.outcome)


def texts(node, name):
    return [to_text(it).strip() for it in having(node, **{"class": name})]


@pytest.mark.parametrize(("players", "marked"), [(4, []), (5, ["seat-1"]), (8, ["seat-1"])])
def test_only_a_big_table_marks_who_is_next(players, marked):
    table = Tab(match=begin(Setup(players), 1)).find("table")
    assert [it.attributes["data-testid"] for it in having(table, data_next="")] == marked


def test_a_round_of_playing_on_ends_on_the_places_and_what_each_scores():
    match = after_a_round(5)
    places, sight = match.state.outcome.places, sight_of(match, 0)
    table = Tab(match=match).find("table")
    assert texts(table, "medal") == ["1st", "2nd", "3rd", "4th", "5th"]
    gains = [to_text(gain(sight, seat)) for seat in places]
    assert gains == ["+4 points", "+3 points", "+2 points", "+1 point", ""]
    assert texts(table, "shown-points") == texts(table, "shown-sum") == []


def test_a_big_scoreboard_counts_the_rounds_and_ranks_the_seats():
    match = after_a_round(8)
    board = scoreboard(sight_of(match, 0), NAMES, Cast())
    assert texts(board, "scoreboard-stage") == ["Round 1 of 5"]
    assert texts(board, "standing-name") == [NAMES[it] for it in match.state.outcome.places]
    assert texts(board, "standing-note") == ["In the lead"]


def test_the_extra_round_is_explained_before_it_and_during_it():
    def is_settled(match):
        return match.state.outcome and len(match.rounds) == 2

    matches = (begin(Setup(2, Rounds(2), rules=PLAYING_ON), deal) for deal in range(20))
    tied = next(it for it in (play_until(m, is_settled) for m in matches) if it.winner is None)
    extra = play_until(tied, lambda it: len(it.rounds) == 3)
    (said,) = texts(scoreboard(sight_of(extra, 0), NAMES[:2], Cast()), "scoreboard-stage")
    assert said == "Round 3 · level for the highest score: play goes on"
    assert "Round 2 · level for the highest score" in to_text(headline(sight_of(tied, 0), NAMES))


def test_a_blocked_round_says_what_settled_it():
    level = Ending(1, 0, "order", (0, 0, 0))
    assert "dealer’s left" in why_blocked(level, 1)
    assert "dealer’s right" in why_blocked(level, -1)
    assert "places that were left" in why_blocked(level._replace(places=(1, 0, 2)), 1)


def test_a_number_of_rounds_ends_on_a_chart_with_no_goal():
    sight = sight_of(finished(begin(Setup(6, Rounds(3)), 1)), 0)
    course = course_of(sight)
    runner_up, best = course.ranking[1], max(sight.view.scores)
    assert course.to_go(runner_up) == best - sight.view.scores[runner_up]
    picture, _ = finale(sight, NAMES, dict(enumerate(FACES)), is_whole=True, for_child=False)
    assert len(texts(picture, "race-line")) == 6
    assert texts(picture, "race-goal") == []
