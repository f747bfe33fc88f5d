"""No text overflows a dialog or the table at 320 px, in any language."""

import inspect
import re
from pathlib import Path

import pytest

from huit.kit.language import set_language
from huit.locale import LANGUAGES
from tests.browser.features import tour
from tests.browser.geometry import each_screen, faults_here
from tests.browser.table import scenes
from tools.project import PACKAGE

pytestmark = pytest.mark.browser_context_args(viewport={"width": 320, "height": 568})

OVERFLOWS = Path(__file__).with_name("overflow.js").read_text(encoding="utf-8")
FIRST = "fr"
# Through the page's own Python, since a visit to the settings would disturb the scene.
SWITCH = """async code => (await huitBoot.python).runPython(`
    if "screen" not in globals():
        import gc
        from dom.screen import Screen
        from huit.kit.settings import Settings
        [screen] = [it for it in gc.get_objects() if type(it) is Screen]
        [settings] = [it for it in gc.get_objects() if type(it) is Settings]
    screen.run(lambda: settings.override("language", "${code}"))
`)"""
PHRASES = r"""() => [...document.querySelectorAll("body *:not(.unseen, .unseen *, [lang])")]
    .filter(part => part.checkVisibility({ visibilityProperty: true }))
    .flatMap(part => [...part.childNodes].filter(node => node instanceof Text))
    .map(text => text.data)
    .filter(words => /\p{L}\s+\p{L}/u.test(words))"""
SCENES = [
    *(scenes.first_visit, scenes.whole_round, scenes.long_hand, scenes.challenge_begun),
    *(scenes.match_over, scenes.daily_over, scenes.several_cards, scenes.chance_to_catch),
    *(scenes.skip_to_pass_on, scenes.countdown, scenes.hand_over),
]


def assert_nothing_in(found):
    wrong = {stop: texts for stop, texts in found.items() if texts}
    assert not wrong, "\n".join(f"{stop}: {texts}" for stop, texts in wrong.items())


def each_language(page, reopen=lambda: None):
    """Show what is on screen in one language after another, and come back to the first.

    A dialog that keeps the words with which it opened needs a `reopen`.
    """
    shown = []
    for code in (*(code for code in LANGUAGES if code != FIRST), FIRST):
        page.evaluate(SWITCH, code)
        page.wait_for_function(
            "code => document.documentElement.lang === code", arg=code, polling=20
        )
        set_language(code)
        reopen()
        shown.append(set(page.evaluate(PHRASES)))
        yield code
    assert shown[0], "no phrase was found"
    assert not set.intersection(*shown), "these were only seen in one language"


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("stops", tour.TOURS)
def test_the_dialogs(game, stops, language):
    set_language(language)
    assert_nothing_in(
        {it: game.page.evaluate(OVERFLOWS) for it in stops(tour.Tourist(game, language))}
    )


def test_the_coachs_dialogs(game):
    """One tour for all languages, since the expert's study of the match takes most of it."""
    me, found = tour.Tourist(game, FIRST), {}
    for stop in tour.coach(me):
        for language in each_language(game.page):
            found[stop, language] = game.page.evaluate(OVERFLOWS)
    for language in each_language(game.page, lambda: tour.progress(me)):
        found["progress", language] = game.page.evaluate(OVERFLOWS)
    assert_nothing_in(found)


@pytest.mark.parametrize("scene", SCENES)
def test_the_table(game, scene, monkeypatch):
    # A long name ends in an ellipsis, and `test_overlaps` sees that it takes nothing else's room.
    monkeypatch.setattr(scenes, "FRIEND", scenes.FRIEND._replace(name="Chloé"))
    found = {}
    for state in scene(game, 4, FIRST):
        game.page.mouse.move(0, 0)
        for language in each_language(game.page):
            found[state, language] = faults_here(game.page) + game.page.evaluate(OVERFLOWS)
    assert_nothing_in(found)


@pytest.mark.parametrize(
    ("style", "fault"),
    [
        ({"whiteSpace": "nowrap"}, "off screen"),
        ({"whiteSpace": "nowrap", "overflow": "hidden", "width": "9rem"}, "cut"),
        ({"height": "1rem", "overflow": "hidden"}, "cut"),
        ({"overflowWrap": "anywhere", "width": "2rem"}, "broken"),
    ],
)
def test_an_overflow_is_noticed(game, style, fault):
    game.open_without_python()
    game.page.click("#help-button")
    assert game.page.evaluate(OVERFLOWS) == []
    text = game.dialog.locator("li:visible, p:visible").first
    text.evaluate("(text, style) => { Object.assign(text.style, style) }", style)
    assert fault in {found.partition(":")[0] for found in game.page.evaluate(OVERFLOWS)}


def test_the_tours_stop_in_every_dialog():
    sources = (path.read_text(encoding="utf-8") for path in PACKAGE.rglob("*.py"))
    dialogs = {name for text in sources for name in re.findall(r'\bDialog\(\s*"(.+?)"', text)}
    named = set(re.findall(r'"([a-z-]+)"', inspect.getsource(tour)))
    assert len(dialogs) > 20
    assert dialogs - named == {"waiting"}  # only a bar, under the words of the button pressed


@pytest.mark.parametrize(
    "language",
    [
        "de",
        "nl",
        pytest.param("fr", marks=pytest.mark.browser_context_args(locale="fr-CA")),
        pytest.param("en", marks=pytest.mark.browser_context_args(locale="en-GB")),
    ],
)
def test_the_welcome_has_room_for_the_local_game_on_every_screen(game, language):
    next(scenes.first_visit(game, 2, language))
    page = game.page
    assert_nothing_in(
        {screen: faults_here(page) + page.evaluate(OVERFLOWS) for screen in each_screen(page)}
    )
