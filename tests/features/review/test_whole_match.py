"""The review of a match as a whole, and the figure that it leaves in the statistics."""

import json

import pytest

from huit.engine.length import Wins
from huit.features.review import mistakes
from huit.features.review.practice import practice_from
from huit.features.statistics import quality
from huit.play.result import figures_of
from huit.players.analysis import CLOSE
from tests import nodes
from tests.fakes import FakeStorage
from tests.features.devices import Device
from tests.features.review.played import carelessly_played, reviewed
from tests.positions import finished, play_until, tagged
from tests.released import released

pytestmark = pytest.mark.usefixtures("expert")
MATCH = carelessly_played()


def figures(device):
    return [grade.figure for grade in quality.load(device.store)]


def test_a_match_ends_with_its_review_whose_costliest_choices_lead_to_their_steps(expert):
    tab, expert.costs = Device(match=MATCH, speed="instant"), [3, None, 9, 2, 30, 4]
    tab.press("Review the match")
    tab.wait()
    rows = [name for name, _control in nodes.controls(tab.find("costliest"))]
    assert [row.split("−")[1] for row in rows] == ["9 pts", "30 pts", "4 pts"]
    expert.costs = [50] * 6  # those that only the round's own study finds must not push it out
    tab.press(rows[-1])
    tab.wait()
    in_round, move = rows[-1].removeprefix("Round ").split(", ")[:2]
    assert tab.text("panel-title") == f"Review of round {in_round}"
    assert f"{move.capitalize()} of" in tab.text("review-caption")
    assert "About 4 points better" in tab.text("review-expert")
    tab.enter("Round", "none")
    assert tab.text("quality") == "75 / 100"


@pytest.mark.parametrize(
    ("preset", "target", "heading", "has_chart"),
    [
        ("classic", 100, "The scores", True),
        ("classic", Wins(3), "The scores (rounds)", True),
        ("tschausepp", 100, "The scores (penalties)", True),
        ("countdown", None, "The scores (steps)", True),
        ("classic", None, "The scores", False),
    ],
)
def test_the_scores_are_those_that_decide_the_match(preset, target, heading, has_chart):
    match = carelessly_played(preset, target, ("classic", "human", "human"))
    tab = reviewed(match)
    tab.enter("Round", "none")
    scores = tab.find("match-scores")
    assert nodes.plain(scores.children[0]) == heading
    totals = [int(nodes.plain(it)) for it in nodes.elements(scores, "strong")]
    assert totals[0] == figures_of(match)[match.winner]
    assert sorted(totals) == sorted(figures_of(match))
    assert bool(nodes.of_class(scores, "race")) == has_chart


def test_a_match_counts_once_however_often_it_is_reviewed_or_imported(expert):
    phone = reviewed(MATCH)
    assert "Follow your progress" in phone.text("panel")
    phone.reload()
    expert.gaps = [0] * 500  # as a later expert might find
    assert "Follow your progress" not in reviewed(MATCH, phone).text("panel")
    tablet = reviewed(carelessly_played(deal=2))
    for _twice in range(2):
        tablet.take(phone.export())
        phone.take(tablet.export())
    assert figures(phone) == figures(tablet) == [100, 75]


def test_of_two_devices_the_first_review_stands(expert, monkeypatch):
    monkeypatch.setattr("time.time", lambda: 2e9)
    phone = reviewed(MATCH)
    monkeypatch.setattr("time.time", lambda: 2e9 + 1)
    expert.gaps = [2 * CLOSE] * 500
    tablet = reviewed(MATCH)
    theirs = tablet.export()
    tablet.take(phone.export())
    phone.take(theirs)
    assert figures(phone) == figures(tablet) == [75]


@pytest.mark.parametrize(
    ("match", "keeps_mistakes"),
    [
        (tagged(MATCH, guest=True), False),
        (MATCH._replace(seats=("human", "human")), False),
        (tagged(MATCH, daily="2026-03-01"), True),
        (tagged(MATCH, catch_up="2026-03-01"), True),
        (MATCH._replace(rounds=MATCH.rounds[:-1]), True),
    ],
    ids=["guest", "together", "daily", "caught-up", "unfinished"],
)
def test_some_matches_get_a_figure_that_is_not_kept(expert, match, keeps_mistakes):
    expert.costs = [5]
    tab = reviewed(match)
    assert nodes.having(tab.page, data_testid="quality")
    assert quality.KEY not in tab.stored
    assert (mistakes.KEY in tab.stored) == keeps_mistakes


def test_practice_leaves_nothing(expert):
    tab, expert.costs = Device(), [5] * 12
    tab.session.open_side("practice", finished(practice_from(MATCH, len(MATCH.rounds) - 1, 0)))
    tab.game.features.review()
    tab.enter("Round", "none")
    tab.wait()
    assert tab.find("quality")
    assert not {quality.KEY, mistakes.KEY} & tab.stored.keys()


def test_the_round_in_play_is_not_studied_with_its_match(expert):
    match = play_until(practice_from(MATCH, 1, 0), lambda it: len(it.rounds[-1].moves) > 10)
    tab, expert.gaps = Device(match=match), [n * CLOSE for n in range(1, 99)]
    tab.game.features.review()
    tab.enter("Round", "none")
    tab.wait()
    assert {view.wins for view in expert.views} == {(0, 0)}


def test_a_full_storage_is_admitted_and_the_figure_saved_once_there_is_room():
    tab = Device()
    tab.storage.room = tab.storage.used
    reviewed(MATCH, tab)
    assert "could not be saved" in tab.text("panel-status")
    assert "Follow your progress" not in tab.text("panel")
    tab.storage.room = 10**7
    tab.store.retry()
    assert quality.KEY in tab.stored


def test_a_helped_match_is_charted_as_such_and_only_the_latest_are_kept(monkeypatch):
    monkeypatch.setattr(quality, "MOST_KEPT", 1)
    tab = reviewed(carelessly_played(deal=2))
    reviewed(tagged(MATCH, helped=True), tab)
    assert [grade.helped for grade in quality.load(tab.store)] == [True]
