"""A finger on a small phone."""

import time

import pytest
from playwright.sync_api import expect

from tests.positions import dealt

pytestmark = pytest.mark.browser_context_args(
    viewport={"width": 320, "height": 568}, has_touch=True, is_mobile=True
)

MATCH = dealt(["8S 2H 3H 7D", "KC 3C 4C KD"], "5D")


@pytest.fixture
def game(game):
    game.by_touch = True
    return game


def double_tap(game, control, gap):
    """The gap is the gesture's own, so it is really waited: the table changes during it."""
    browser, box = game.page.context.new_cdp_session(game.page), control.bounding_box()
    point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    start = time.time()
    for moment in (start, start + gap):
        time.sleep(max(moment - time.time(), 0))
        for kind, points in (("touchStart", [point]), ("touchEnd", [])):
            event = {"type": kind, "touchPoints": points, "timestamp": moment}
            browser.send("Input.dispatchTouchEvent", event)


@pytest.mark.parametrize("speed", ["instant", "normal"])
def test_a_double_tap_on_a_suit_names_it_and_does_nothing_else(game, speed):
    game.open(MATCH, lang="fr", speed=speed)
    for gap in (0.06, 0.15, 0.25, 0.35):
        game.card("8S").tap()
        game.wait("choose-suit")
        clubs = game.hook("suit-picker").get_by_role("button", name="Trèfle")
        clubs.tap(trial=True)  # waits until it has stopped moving
        double_tap(game, clubs, gap)
        expect(game.page.locator("dialog[open], [data-state=your-turn]").first).to_be_attached()
        assert (game.dialog.count(), game.moves[0], len(game.moves)) == (0, "8S:C", 2), gap
        game.choose_from_menu("Annuler")
        game.wait("your-turn")


def test_the_news_of_an_undo_outlasts_the_rest_that_follows_a_touch(game):
    game.open(dealt(["7D 2H 3H", "KD 3C 4C"], "5D", moves="7D KD"), lang="fr")
    game.choose_from_menu("Annuler")
    game.wait("your-turn")
    expect(game.page.locator("#aside")).to_have_text("Coup annulé.")
    assert game.moves == []
