"""Whole matches, each of which must be the very one that CPython plays from the same number."""

import pytest
from playwright.sync_api import expect

from huit.engine.match import new_match
from huit.engine.presets import CLASSIC, PRESETS
from tests.positions import finished

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}


def check_against_cpython(game, match, rules, deal):
    expected = finished(new_match(rules, match.seats, 100, deal))
    assert match.rounds == expected.rounds
    rows = game.hook("scoreboard").locator("[data-winner]")
    shown = rows.evaluate_all("rows => rows.map(r => [+r.dataset.winner, +r.dataset.points])")
    assert shown == [[outcome.winner, outcome.points] for outcome in expected.outcomes]
    expect(game.hook("next-round")).to_be_hidden()
    expect(game.page.locator("#outcome")).to_contain_text("the match")


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_match_by_mouse(game, players):
    match = game.open(deal=2**53 - 1, players=players).play_match()
    assert len(match.seats) == players
    check_against_cpython(game, match, CLASSIC, 2**53 - 1)


@pytest.mark.browser_context_args(**PHONE)
@pytest.mark.parametrize(("players", "deal"), [(2, 41), (3, 45), (4, 34)])
def test_a_match_by_touch(game, players, deal):
    """These deals make short matches of several rounds: each touch is followed by a rest."""
    game.by_touch = True
    check_against_cpython(game, game.open(deal=deal, players=players).play_match(), CLASSIC, deal)


@pytest.mark.parametrize(
    ("preset", "players"),
    [("american", 4), ("french", 3), ("family", 2), ("maumau", 4), ("pesten", 3)],
)
def test_a_match_of_each_preset(game, preset, players):
    match = game.open(deal=5, players=players, rules=preset).play_match()
    check_against_cpython(game, match, PRESETS[preset], 5)


def test_a_round_with_its_animations(game):
    game.open(deal=3, players=3, match="single", rules="family", speed="fast")
    assert game.play_round() == "match-over"
    assert (
        game.match.rounds
        == finished(new_match(PRESETS["family"], game.match.seats, None, 3)).rounds
    )
