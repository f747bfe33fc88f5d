"""Matches in the page, each of which must be the very one that CPython plays from the same number.

Of a long one, only the first and the last round are played here. tests/interpreter plays it all.
"""

import pytest
from playwright.sync_api import expect

from huit.engine.match import new_match
from huit.engine.presets import PRESETS
from tests.interpreter.whole_matches import MATCHES, begun
from tests.positions import finished, play_until

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}


def play_to_the_end(game, expected):
    assert game.play_match().rounds == expected.rounds
    rows = game.hook("scoreboard").locator("[data-winner]")
    shown = rows.evaluate_all("rows => rows.map(r => [+r.dataset.winner, +r.dataset.points])")
    assert shown == [[outcome.winner, outcome.points] for outcome in expected.outcomes]
    expect(game.hook("next-round")).to_be_hidden()
    expect(game.page.locator("#outcome")).to_contain_text("the match")


@pytest.mark.parametrize(("preset", "players", "deal"), MATCHES)
def test_a_match_by_mouse(game, preset, players, deal):
    start = begun(preset, players, deal)
    expected = finished(start)
    game.open(deal=deal, players=players, rules=preset).play_round()
    assert (game.match.seats, game.match.rounds) == (start.seats, expected.rounds[:1])
    if (before_last := len(expected.rounds) - 1) > 1:
        game.open(play_until(start, lambda match: len(match.outcomes) == before_last))
    play_to_the_end(game, expected)


@pytest.mark.browser_context_args(**PHONE)
@pytest.mark.parametrize(("players", "deal"), [(2, 41), (3, 45), (4, 34)])
def test_a_match_by_touch(game, players, deal):
    """These deals make short matches of several rounds: each touch is followed by a rest."""
    game.by_touch = True
    game.open(deal=deal, players=players)
    play_to_the_end(game, finished(begun("classic", players, deal)))


def test_a_round_with_its_animations(game):
    game.open(deal=3, players=3, match="single", rules="family", speed="fast")
    assert game.play_round() == "match-over"
    assert (
        game.match.rounds
        == finished(new_match(PRESETS["family"], game.match.seats, None, 3)).rounds
    )
