"""Several cards at once, a catch and a skip passed on, with real gestures and motion."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.table import scenes
from tests.positions import dealt

THREE_SEVENS = dealt(["7D 7S 7H 9D 4C", "3S 3H 6C QC TC"], "5D", rules="blackjack")

# Notes what is set moving, which is over too soon to be looked at.
WATCH_FLIGHTS = """() => {
    const animate = Element.prototype.animate;
    window.flown = [];
    Element.prototype.animate = function (...how) {
        if (this.matches(".pile-card")) flown.push(this.querySelector(".face").dataset.face);
        return animate.apply(this, how);
    };
}"""


@pytest.mark.browser_context_args(viewport={"width": 390, "height": 844}, has_touch=True)
def test_several_cards_by_touch_and_each_of_them_flies(game):
    game.open(THREE_SEVENS, speed="fast")
    game.page.evaluate(WATCH_FLIGHTS)
    game.card("7D").tap()
    game.wait("choose-more")
    game.page.go_back()
    game.wait("your-turn")
    for chosen, card in enumerate(("7D", "7H", "7S")):
        expect(game.page.locator("[data-chosen]")).to_have_count(chosen)
        game.card(card).tap()
    expect(game.hook("discard")).to_have_attribute("data-card", "3H")
    game.wait("your-turn")
    assert game.moves == ["7D+7H+7S", "3S+3H"]
    assert game.page.evaluate("flown") == ["7D", "7H", "7S", "3S", "3H"]


def test_several_cards_by_keyboard(game):
    game.open(THREE_SEVENS)
    for leave in ("Escape", "v"):
        game.card("7D").press("Enter")
        game.wait("choose-more")
        expect(game.card("7S")).to_be_focused()
        game.page.keyboard.press("Enter")
        expect(game.card("7H")).to_be_focused()
        game.page.keyboard.press(leave)
        game.wait("your-turn")
    assert game.moves[0] == "7D+7S"


def test_a_card_dragged_twice_is_laid_alone(game):
    game.open(THREE_SEVENS)
    for state in ("choose-more", "your-turn"):
        game.card("7D").drag_to(game.hook("suit"))
        game.wait(state)
    assert game.moves[0] == "7D"


def test_a_catch_then_a_reload(game):
    match = dealt(["4H 6H", "9D 9C"], "5D", "QS", rules="contre-carte", moves="draw 9D")
    game.open(match, speed="fast")
    expect(game.hook("catch")).to_be_visible()
    game.page.keyboard.press("x")
    expect(game.page.locator(".moment-caught")).to_be_attached()
    assert (game.reload(), game.moves[-1]) == ("your-turn", "catch")
    expect(game.hook("catch")).to_be_hidden()
    expect(game.hook("seat-1")).to_have_attribute("data-count", "3")


def test_waiting_out_a_skip(game):
    game.open(dealt(["AS 9H", "AD 9C"], "8D", "7C", rules="prsi", moves="draw AD"))
    expect(game.hook("draw")).to_be_hidden()
    game.hook("wait").click()
    expect(game.hook("draw")).to_be_visible()
    assert game.moves[2] == "wait"


@pytest.mark.parametrize("scene", [scenes.several_cards, scenes.chance_to_catch])
def test_axe_finds_nothing(game, scene):
    for state in scene(game, 2, "fr"):
        assert not violations(game.page), state
