"""The review of a match as a whole, and the figure that it leaves in the statistics."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from huit.engine.length import Rounds, Wins
from huit.features.review import mistakes, steps
from huit.features.review.practice import practice_from
from huit.features.statistics import quality
from huit.play.result import figures_of
from huit.players.analysis import POINT, in_points
from huit.players.chances import before_deal
from tests import nodes
from tests.features.devices import Device
from tests.features.review.played import carelessly_played, reviewed
from tests.positions import finished, play_until, tagged

pytestmark = pytest.mark.usefixtures("expert")
MATCH = carelessly_played()


def figures(device):
    return [grade.figure for grade in quality.CURRENT.load(device.store)]


def test_a_match_ends_with_its_review_whose_costliest_choices_lead_to_their_steps(expert):
    tab, expert.costs = Device(match=MATCH, speed="instant"), [3, 0, 9, 2, 30, 4]
    tab.press("Review the match")
    tab.wait()
    rows = [name for name, _control in nodes.controls(tab.find("costliest"))]
    assert [row.split("−")[1] for row in rows] == ["9%", "30%", "4%"]
    assert (tab.text("smaller"), tab.text("quality")) == ("2 smaller choices, −5%", "52 / 100")
    weighed = len(expert.views)
    tab.press(rows[-1])
    in_round, move = rows[-1].split("Round ")[1].split(", ")[:2]
    assert tab.text("panel-title") == f"Review of round {in_round}"
    assert f"{move.capitalize()} of" in tab.text("review-caption")
    assert "cost about 4%" in tab.text("review-expert")
    tab.enter("Round", "none")
    nodes.of_class(tab.page, "chance-pin")[1].handlers["click"]()
    assert "cost about 30%" in tab.text("review-expert")
    assert len(expert.views) == weighed


def points(node):
    return int(nodes.plain(node).replace("−", "-").strip("= %"))


@settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.integers(0, 150) | st.integers(0, 4000), max_size=20))
def test_the_marks_the_other_line_the_figure_and_the_ledger_add_up(expert, costs):
    expert.costs = [cost / POINT for cost in costs]
    tab = reviewed(MATCH)
    lost = -sum(map(points, nodes.of_class(nodes.of_class(tab.page, "match-findings"), "chip")))
    assert abs(lost - sum(costs) / POINT) <= 2
    assert tab.text("quality") == f"{max(0, 100 - lost)} / 100"
    start, cards, choices, end = map(points, nodes.elements(tab.find("ledger"), "dd"))
    assert (choices, start + cards + choices) == (-lost, end)
    assert end == 100 * (MATCH.winner == 0)


@pytest.mark.parametrize(
    ("preset", "target"),
    [("classic", Wins(3)), ("tschausepp", 100), ("countdown", None), ("makao", Rounds(2))],
)
def test_among_several_people_the_page_follows_the_one_chosen(expert, preset, target):
    match = carelessly_played(preset, target, ("human", "human", "human"))
    expert.costs = [5] * 30
    tab = reviewed(match)
    tab.enter("Round", "none")
    tab.wait()
    for seat in (1, 2, 0):
        person = nodes.of_class(tab.page, "match-person")[seat]
        tab.press(nodes.plain(person))
        name = nodes.plain(nodes.elements(person, "bdi"))
        assert tab.text("match-scores").startswith(f"{name}’s chance of winning")
        *_terms, choices, end = map(points, nodes.elements(tab.find("ledger"), "dd"))
        chips = nodes.of_class(nodes.of_class(tab.page, "match-findings"), "chip")
        assert (choices, end) == (sum(map(points, chips)), 100 * (match.winner == seat))
        assert nodes.plain(person) == f"{name} {100 + choices} / 100"


def test_a_match_too_long_to_weigh_whole_gets_no_figure_but_its_rounds_are_judged(
    expert, monkeypatch
):
    monkeypatch.setattr(steps, "MOST_MOVES", 20)
    expert.costs = [5]
    tab = reviewed(MATCH)
    assert "too long to be judged" in tab.text("panel")
    assert (expert.views, figures(tab)) == ([], [])
    tab.enter("Round", 1)
    tab.wait()
    assert "Your choices cost 5%" in tab.text("review-expert")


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
def test_with_no_person_the_chart_is_of_the_scores_that_decide_the_match(
    preset, target, heading, has_chart
):
    match = carelessly_played(preset, target, ("classic", "easy", "easy"))
    tab = reviewed(match)
    tab.enter("Round", "none")
    scores = tab.find("match-scores")
    assert nodes.plain(scores.children[0]) == heading
    totals = [int(nodes.plain(it)) for it in nodes.elements(scores, "strong")]
    assert totals[0] == figures_of(match)[match.winner]
    assert sorted(totals) == sorted(figures_of(match))
    assert bool(nodes.of_class(scores, "race")) == has_chart


def test_a_match_counts_once_however_often_it_is_reviewed_or_imported(expert):
    expert.costs = [25]
    phone = reviewed(MATCH)
    assert "Follow your progress" in phone.text("panel")
    phone.reload()
    # A later expert might find no fault.
    assert "Follow your progress" not in reviewed(MATCH, phone).text("panel")
    tablet = reviewed(carelessly_played(deal=2))
    for _twice in range(2):
        tablet.take(phone.export())
        phone.take(tablet.export())
    assert figures(phone) == figures(tablet) == [100, 75]


def test_of_two_devices_the_first_review_stands(expert, monkeypatch):
    monkeypatch.setattr("time.time", lambda: 2e9)
    expert.costs = [25]
    phone = reviewed(MATCH)
    monkeypatch.setattr("time.time", lambda: 2e9 + 1)
    expert.costs = [50]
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
    assert quality.CURRENT.key not in tab.stored
    assert (mistakes.KEY in tab.stored) == keeps_mistakes


def test_practice_leaves_nothing(expert):
    tab, expert.costs = Device(), [5] * 12
    tab.session.open_side("practice", finished(practice_from(MATCH, len(MATCH.rounds) - 1, 0)))
    tab.game.features.review()
    tab.enter("Round", "none")
    tab.wait()
    assert tab.find("quality")
    assert not {quality.CURRENT.key, mistakes.KEY} & tab.stored.keys()


def test_the_round_in_play_is_not_studied_with_its_match(expert):
    match = play_until(practice_from(MATCH, 1, 0), lambda it: len(it.rounds[-1].moves) > 10)
    tab = Device(match=match)
    tab.game.features.review()
    tab.enter("Round", "none")
    tab.wait()
    assert {view.wins for view in expert.views} == {(0, 0)}
    between = before_deal(match.rules, MATCH._replace(rounds=MATCH.rounds[:1]).standing, 100, 0)
    assert points([*nodes.elements(tab.find("ledger"), "dd")][-1]) == in_points(between)


def test_a_full_storage_is_admitted_and_the_figure_saved_once_there_is_room():
    tab = Device()
    tab.storage.room = tab.storage.used
    reviewed(MATCH, tab)
    assert "could not be saved" in tab.text("panel-status")
    assert "Follow your progress" not in tab.text("panel")
    tab.storage.room = 10**7
    tab.store.retry()
    assert quality.CURRENT.key in tab.stored


def test_a_helped_match_is_charted_as_such_and_only_the_latest_are_kept(monkeypatch):
    monkeypatch.setattr(quality, "MOST_KEPT", 1)
    tab = reviewed(carelessly_played(deal=2))
    reviewed(tagged(MATCH, helped=True), tab)
    assert [grade.helped for grade in quality.CURRENT.load(tab.store)] == [True]
