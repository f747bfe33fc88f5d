"""The welcome, the child's voice and the tap on the felt, in a real page."""

import pytest
from playwright.sync_api import expect

from tests.positions import dealt

# Chromium has no voice here, and its utterances accept only its own.
VOICES = """
window.voices = [];
window.heard = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
Object.defineProperty(window, "speechSynthesis", { value: Object.assign(new EventTarget(), {
  getVoices: () => voices,
  speak: ({ text, voice }) => heard.push([text, voice.name]),
  cancel() {},
}) });
"""
ARRIVE = """list => {
  voices.push(...list.map(([name, lang, localService]) => ({ name, lang, localService })));
  speechSynthesis.dispatchEvent(new Event("voiceschanged"));
  return heard;
}"""
MATCH = dealt(["7D 2D 9H", "KD 3C 4C", "QD 3H 4H", "JD 3S 4S"], "5D")


@pytest.mark.parametrize("script", ["", "delete window.speechSynthesis"], ids=["silent", "none"])
def test_a_first_visit_is_handed_to_a_child_who_needs_no_voice(game, script):
    game.page.add_init_script(script)
    game.open()
    game.press(game.hook("welcome-child"))
    expect(game.hook("welcome")).to_have_count(0)
    expect(game.page.locator("html")).to_have_attribute("data-child", "on")
    assert game.match.seats == ("human", "gentle")
    expect(game.page.locator("button[data-pointed]").first).to_be_visible()


def test_only_a_voice_on_the_device_speaks_however_late_it_comes(game):
    game.page.add_init_script(VOICES)
    game.open(MATCH, {"child": "on"})
    assert game.page.evaluate(ARRIVE, [["far", "en-GB", False], ["french", "fr-FR", True]]) == []
    assert game.page.evaluate(ARRIVE, [["near", "en_US", True]]) == [["Play a card!", "near"]]
    assert len(game.page.evaluate(ARRIVE, [["another", "en-GB", True]])) == 1


def test_a_tap_on_the_felt_hurries_the_computers_and_plays_nothing(game):
    game.open(MATCH, speed="slow")
    box = game.page.locator("#talk").bounding_box()
    game.page.clock.install()
    game.page.clock.pause_at(game.page.evaluate("Date.now() / 1000 + 60"))
    game.card("7D").press("Enter")
    game.expect_state("waiting")
    game.page.mouse.click(box["x"] + 5, box["y"] + 5)
    game.page.clock.run_for(1500)  # less than one computer's pause
    assert game.moves == ["7D", "KD", "QD", "JD"]
