from playwright.sync_api import expect

from tests.positions import dealt

MATCH = dealt(["KS 2H 7D", "KD 3C 4C"], "5D")
COUNT_SOUNDS = """
    window.sounds = 0;
    window.AudioContext = new Proxy(AudioContext, {
        construct: (Real) => (window.audio = new Real()),
    });
    const start = AudioScheduledSourceNode.prototype.start;
    AudioScheduledSourceNode.prototype.start = function (...when) {
        if (this.context.state === "running") sounds++;
        start.apply(this, when);
    };
"""


def expect_a_wrong_card_to_sound(game):
    game.card("2H").click(force=True)  # a first gesture only wakes the audio
    game.page.wait_for_function("() => window.audio?.state === 'running'")
    heard = game.page.evaluate("sounds")
    game.card("2H").click(force=True)
    assert game.page.evaluate("sounds") > heard


def test_sound_plays_even_after_its_context_was_closed_until_it_is_muted(game):
    game.page.add_init_script(COUNT_SOUNDS)
    page = game.open(MATCH).page
    expect_a_wrong_card_to_sound(game)
    page.evaluate("audio.close()")
    expect_a_wrong_card_to_sound(game)

    game.hook("mute").click()
    heard = page.evaluate("sounds")
    game.card("7D").click()
    game.wait()
    assert page.evaluate("sounds") == heard
    game.reload()
    expect(game.hook("mute")).to_have_attribute("aria-pressed", "true")
