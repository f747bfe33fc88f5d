"""Penalties, rounds won and countdown in all that stores, sends or compares a result."""

from urllib.parse import urlencode

import pytest

from huit.engine.length import USUAL_ROUNDS, Wins
from huit.engine.presets import PRESETS
from huit.engine.record import read_record, write_record
from huit.engine.scoring import SCORINGS
from huit.features.challenge import dialog
from huit.features.challenge.link import challenge_from, read_challenge, write_challenge
from huit.features.review.practice import Practice, practice_from
from huit.features.statistics import recent
from huit.play import preferences
from huit.play.result import Result, figures_of, match_result, with_friend
from huit.play.setup import Setup, begin
from huit.play.sight import sight_of
from huit.table.outcome import course_of
from tests.features.devices import Device
from tests.nodes import elements, plain
from tests.positions import finished, one_move_on, play_until
from tests.released import released
from tests.scorings import PENALTIES, SETUPS, won_without_the_last_round
from tests.tab import Tab

each_scoring = pytest.mark.parametrize("setup", SETUPS.values(), ids=SETUPS)


@each_scoring
def test_results_and_the_last_screen_agree_with_the_engine(setup):
    for deal in range(6):
        match = finished(begin(setup, deal))
        assert (match_result(match).margin > 0) == (match.winner == 0)
        course = course_of(sight_of(match, 0), is_whole=True)
        assert course.totals[-1] == figures_of(match)
        assert [n for n in range(setup.players) if course.lead(n) > 0] == [match.winner]


@pytest.mark.parametrize(
    ("measure", "mine", "theirs", "verdict"),
    [
        ("penalties", (20, 60), (50, 60), "You beat your friend by 30 points!"),
        ("penalties", (104, 30), (30, 40), "Your friend did better by 84 points."),
        ("rounds", (3, 1), (3, 2), "You beat your friend by 1 round!"),
        ("steps", (5, 8), (8, 7), "Your friend did better by 4 steps."),
    ],
)
def test_who_did_better(measure, mine, theirs, verdict):
    results = Result(*mine, scoring=SCORINGS[measure]), Result(*theirs, scoring=SCORINGS[measure])
    assert with_friend(*results).verdict == verdict


def test_the_lowest_penalty_is_a_win_to_boast_of():
    challenge = challenge_from(begin(PENALTIES, 1), Result(20, 61, scoring=SCORINGS["penalties"]))
    assert dialog.boast(challenge).startswith("I won 20–61 (penalties) at")


@each_scoring
def test_a_challenge_goes_there_and_back(setup):
    match = finished(begin(setup, 4))
    mine = match_result(match)
    link = write_challenge(challenge_from(match, mine))
    assert read_challenge(link).result == mine
    friend = Tab(address="?" + urlencode(link))
    assert friend.text("to-beat") == mine.written_in("To beat: {score}–{against}")
    friend = Tab(match=finished(friend.session.match))
    assert "You and your friend are level!" in friend.text("comparison")
    answer = write_challenge(challenge_from(friend.session.match, mine))
    sender = Tab(match=match, address="?" + urlencode(answer))
    assert sender.session.match.id == match.id
    assert "You and your friend are level!" in sender.text("comparison")


@each_scoring
def test_a_round_tried_again_the_same_way_is_level(setup):
    again = practice_from(finished(begin(setup, 2)), 0, 0)
    again = play_until(again, lambda match: match.state.outcome)
    assert Practice().comparison(again).verdict == "The same result as before."


@pytest.mark.parametrize("preset", list(PRESETS)[6:])
def test_a_match_is_exported_and_backed_up_whole(preset):
    setup = Setup(3, USUAL_ROUNDS if preset == "makao" else 100, rules=PRESETS[preset])
    over, under_way = finished(begin(setup, 1)), one_move_on(begin(setup, 2))
    assert read_record(write_record(over)) == over
    tablet = Device()
    tablet.take(Device().play(over, under_way).export())
    assert tablet.session.main_match.id == under_way.id
    assert recent.matches(tablet.store) == [over]
    assert tablet.counts == (over.winner == 0, over.winner != 0, 0)
    (glance,) = recent.glances(tablet.store, tablet.summary.results)
    assert glance.scores == figures_of(over)


def test_the_statistics_and_the_shelf_give_the_figures_that_decided():
    lost, rounds = won_without_the_last_round(), finished(begin(SETUPS["rounds"], 1))
    phone = Device().play(lost, rounds, one_move_on(begin(SETUPS["countdown"], 1)), begin(Setup()))
    phone.game.features.statistics()
    assert "Lost {} – {} – {} (penalties)".format(*lost.scores) in phone.text("panel")
    assert "{} – {} – {} (rounds)".format(*rounds.standing.wins) in phone.text("panel")
    phone.game.features.put_aside()
    assert "0 – 0 (steps)" in phone.text("panel")


def test_the_household_credits_the_lowest_score():
    match = won_without_the_last_round()._replace(seats=("human",) * 3)
    phone = Device().play(match)
    name = phone.core.commentary.names(phone.device.scene)[match.winner]
    phone.game.features.statistics()
    first = next(elements(phone.find("household"), "tbody")).children[0]
    assert [plain(cell) for cell in first.children] == [name, "1", "1"]


def test_what_their_first_release_stored_and_sent_still_opens():
    phone = Device()
    phone.take(released("backup-v1-later-rules.json"))
    assert preferences.preferred(phone.store).target == Wins(3)
    glances = recent.glances(phone.store, phone.summary.results)
    assert {it.scoring.name for it in glances} == {"penalties", "rounds", "steps"}
    assert "maumau-club" in {table.rules for table in phone.summary.totals}
    links = released("challenge-links-v3-scorings.txt").split()
    assert [Tab(address=link).text("to-beat") for link in links] == [
        "To beat: 20–61 (penalties)",
        "To beat: 3–1 (rounds)",
        "To beat: 5–8 (steps)",
    ]
