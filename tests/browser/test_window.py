"""A window passed from test to test carries nothing over."""

from tests.browser.driver import Game
from tests.browser.window import Window

TRACES = "[localStorage.length, sessionStorage.length, history.length, innerWidth, innerHeight]"


def test_a_wiped_window_is_as_new_and_an_altered_one_is_known(context, site):
    window = Window(context)
    game, size = Game(window.page, site), window.page.viewport_size
    game.open(deal=1).resize("small")
    game.choose_from_menu("Settings")
    game.page.evaluate("sessionStorage.left = 'behind'")
    assert window.is_unaltered
    window.wipe(site)
    assert game.page.evaluate(TRACES) == [0, 0, 1, size["width"], size["height"]]
    game.page.add_init_script("0")
    assert not window.is_unaltered
