"""The screen stays on while a round is played, and only then."""

import pytest

from tests.positions import dealt

# Like Safari's, it can want a gesture. Like every browser's, it lets go when the page is hidden.
LOCKS = """
    window.locks = [];
    navigator.wakeLock.request = async (type) => {
        if (window.refuses) throw new DOMException("", "NotAllowedError");
        locks.push({ type, released: false, async release() { this.released = true } });
        return locks.at(-1);
    };
    window.hide = (value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        if (value) locks.forEach((lock) => lock.release());
        document.dispatchEvent(new Event("visibilitychange"));
    };
"""
MATCH = dealt(["7D 2D", "KD 3C"], "5D")


@pytest.fixture
def game(game):
    game.page.add_init_script(LOCKS)
    return game


def expect_held(game, count):
    held = "locks.filter((lock) => lock.type === 'screen' && !lock.released).length"
    game.page.wait_for_function(f"count => {held} === count", arg=count)


def test_it_is_held_through_a_round_and_again_after_each_pause(game):
    page = game.open(MATCH).page
    expect_held(game, 1)
    game.card("7D").click()
    game.wait("your-turn")
    assert page.evaluate("locks.length") == 1
    for pause, go_on in [
        (lambda: page.evaluate("hide(true)"), lambda: page.evaluate("hide(false)")),
        (game.hook("menu").click, page.locator("#panel-close").click),
        (game.card("2D").click, game.hook("next-round").click),
    ]:
        pause()
        expect_held(game, 0)
        go_on()
        expect_held(game, 1)


def test_a_refusal_is_asked_again_at_a_touch(game):
    game.page.add_init_script("window.refuses = true")
    game.open(MATCH).page.evaluate("refuses = false")
    expect_held(game, 0)
    game.page.locator(".centre").click(position={"x": 2, "y": 2})
    expect_held(game, 1)


def test_a_forgotten_phone_may_sleep(game):
    game.open(MATCH).page.clock.install()
    game.card("7D").click()
    game.wait("your-turn")
    game.page.clock.fast_forward("09:00")
    expect_held(game, 1)
    game.page.clock.fast_forward("02:00")
    expect_held(game, 0)


def test_a_browser_that_has_none_plays_on(game):
    game.page.add_init_script("delete Navigator.prototype.wakeLock")
    game.open(MATCH).card("7D").click()
    game.wait("your-turn")
    assert (game.moves, game.page.evaluate("locks")) == (["7D", "KD"], [])
