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


class Fingers:
    def __init__(self, game):
        self._browser = game.page.context.new_cdp_session(game.page)
        self._down = {}

    def put(self, finger, x, y):
        kind = "touchMove" if finger in self._down else "touchStart"
        self._down[finger] = {"id": finger, "x": x, "y": y}
        self._send(kind, self._down.values())

    def lift(self, finger):
        self._send("touchEnd", [self._down.pop(finger)])

    def tap(self, control):
        control.element_handle().wait_for_element_state("stable")
        x, y = middle(control)
        self.put(9, x, y)
        self.put(9, x + 2, y + 1)
        self.lift(9)

    def _send(self, kind, points):
        self._browser.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [*points]})


def middle(control):
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@pytest.mark.parametrize("roll", [0, 30], ids=["still", "rolling"])
def test_cards_and_buttons_answer_while_a_thumb_rests_on_the_edge(game, roll):
    fingers = Fingers(game.open(dealt(["8S 2H 3H 7D", "KD 3C 4C 9S"], "5D", "4S 6S")))
    for step in range(4):
        fingers.put(0, 3, 300 + roll * step / 3)
    fingers.tap(game.card("7D"))
    expect(game.card("7D")).to_have_count(0)
    game.wait("your-turn")
    fingers.tap(game.card("8S"))
    game.wait("choose-suit")
    fingers.tap(game.hook("suit-picker").get_by_role("button", name="Clubs"))
    expect(game.card("8S")).to_have_count(0)
    game.wait("your-turn")
    fingers.tap(game.hook("draw"))
    fingers.lift(0)
    expect(game.card("4S")).to_have_count(1)
    assert game.moves[::2] == ["7D", "8S:C", "draw"]


@pytest.mark.usefixtures("painted")
def test_a_pinch_zooms_and_plays_nothing_and_one_finger_then_pans(game):
    fingers = Fingers(game.open(MATCH))
    x, y = middle(game.card("7D"))
    fingers.put(0, x, y - 150)
    fingers.put(1, x, y)
    for step in range(1, 9):
        fingers.put(0, x, y - 150 - 15 * step)
        fingers.put(1, x, y + 2 * step)
    fingers.lift(1)
    fingers.lift(0)
    game.page.wait_for_selector("html[data-zoomed]")
    game.page.screenshot()  # the browser's scroller learns of the styles with a frame
    left = game.page.evaluate("visualViewport.offsetLeft")
    for step in range(9):
        fingers.put(0, 55 - 5 * step, 60)
    fingers.lift(0)
    game.page.wait_for_function("left => visualViewport.offsetLeft > left", arg=left)
    assert game.moves == []
