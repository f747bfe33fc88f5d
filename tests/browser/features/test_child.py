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
  speak(utterance) {
    const { text, voice } = utterance;
    if (!window.refuses) heard.push([text, voice.name]);
    if (!window.refuses) queueMicrotask(() => utterance.onstart({}));
    else if (!("standalone" in navigator)) {
      queueMicrotask(() => utterance.onerror({ error: "not-allowed" }));
    }
  },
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


# The language, then the name, the tag and the identifier of each voice. The last one is the best.
DEVICES = [
    (
        "fr",
        ("Eddy", "fr-FR", "com.apple.eloquence.fr-FR.Eddy"),
        ("Grand-mère", "fr-FR", "com.apple.eloquence.fr-FR.Grandma"),
        ("Flo (French (France))", "fr-FR", "Flo (French (France))"),
        ("Amélie", "fr-CA", "com.apple.voice.compact.fr-CA.Amelie"),
    ),
    (
        "en",
        ("Bad News", "en-US", "Bad News"),
        ("Bouffon", "en-US", "com.apple.speech.synthesis.voice.Hysterical"),
        ("Samantha", "en-US", "com.apple.voice.compact.en-US.Samantha"),
    ),
    ("de", ("Deutsch", "de", ""), ("Deutschland", "deu-DEU-f00", "")),
    ("es", ("?", "", ""), ("Eesti", "est-EST", ""), ("US", "spa-USA", ""), ("ES", "spa-ESP", "")),
    ("nl", ("Frysk", "fry-NLD", ""), ("Rocko", "nl-NL", "com.apple.eloquence.nl-NL.Rocko")),
]
LIST = """list => {
  const common = { localService: true, default: true };
  window.voices = list.map(([name, lang, voiceURI]) => ({ name, lang, voiceURI, ...common }));
  speechSynthesis.dispatchEvent(new Event("voiceschanged"));
  return heard.map(([, name]) => name);
}"""


@pytest.mark.parametrize("case", DEVICES, ids=lambda case: case[0])
def test_the_most_natural_voice_of_the_language_speaks(game, case):
    language, *voices = case
    game.page.add_init_script(VOICES)
    game.open(MATCH, {"child": "on"}, lang=language)
    assert game.page.evaluate(LIST, voices) == [voices[-1][0]]


@pytest.mark.parametrize("refuses", [True, False])
@pytest.mark.parametrize("script", ["", "navigator.standalone = false"], ids=["other", "Apple"])
def test_a_prompt_is_heard_once_by_the_first_touch(game, script, refuses):
    game.page.add_init_script(VOICES + script)
    page = game.open(MATCH, {"child": "on"}).page
    page.evaluate("value => { window.refuses = value }", refuses)
    page.evaluate(ARRIVE, [["near", "en-GB", True]])
    page.evaluate("refuses = false")
    for _twice in range(2):
        game.page.locator(".centre").click(position={"x": 2, "y": 2})
        assert page.evaluate("heard") == [["Play a card!", "near"]]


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
