import pytest
from playwright.sync_api import expect

from tests.positions import dealt

MATCH = dealt(["8S 7D KC", "9D 3C 4C"], "5D")
NOTE_MOMENTS = """
    window.felt = [];
    window.seen = new Set();
    const vibrate = navigator.vibrate.bind(navigator);
    navigator.vibrate = (pattern) => felt.push(vibrate(pattern));
    addEventListener("animationstart", ({ target }) => {
        if (target.closest(".moment")) seen.add(target.closest(".moment").className);
    });
"""


def play_the_eight(game, **settings):
    game.page.add_init_script(NOTE_MOMENTS)
    game.open(MATCH, settings, speed="normal").card("8S").click()
    game.hook("suit-picker").locator('[data-suit="D"]').click()
    expect(game.hook("discard")).to_have_attribute("data-card", "9D")


@pytest.mark.parametrize(("sound", "felt"), [("on", [True]), ("off", [])])
def test_an_eight_is_seen_and_unless_muted_felt(game, sound, felt):
    play_the_eight(game, sound=sound)
    expect(game.page.locator(".moment")).to_have_count(0)
    assert game.page.evaluate("[[...seen], felt]") == [["moment moment-wild"], felt]


@pytest.mark.browser_context_args(reduced_motion="reduce")
def test_reduced_motion_keeps_the_table_and_the_device_still(game):
    play_the_eight(game)
    assert game.page.evaluate("[[...seen], felt]") == [[], []]
