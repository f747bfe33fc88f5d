"""What the boot script does before Python is there."""

import json
import re
import threading

import pytest
from playwright.sync_api import expect

from huit.engine.record import write_record
from huit.play.setup import Setup, begin
from tests.browser.driver import Game

_WATCH_PYTHON = """const { instantiate } = WebAssembly;
WebAssembly.instantiate = (module, imports) => {
    window.isStarting ||= Boolean(imports?.env);
    return instantiate(module, imports);
}"""


def test_the_table_and_the_help_are_there_before_python(game):
    interpreter = game.open_without_python(deal=1)
    expect(game.hook("stock")).to_be_visible()
    expect(game.page.locator("#loading-progress")).to_be_visible()
    game.page.click("#help-button")
    expect(game.dialog.locator("[data-only=en]")).to_be_visible()
    expect(game.dialog.locator("[data-only=fr]")).to_be_hidden()
    game.page.get_by_role("button", name="Close").click()
    expect(game.page.get_by_role("dialog")).to_have_count(0)
    game.page.get_by_role("button", name="Help").click()
    assert game.state == "loading"
    interpreter.continue_()
    game.wait("your-turn")
    game.expect_dialog("help")


def test_the_game_follows_the_interpreter_and_python_does_not_wait_for_it(game, host):
    has_started = threading.Event()
    host.tamper = lambda path, reply: ("/game-" not in path or has_started.wait(60)) and reply
    asked = []
    game.page.on("request", lambda request: asked.append(request.url))
    game.page.add_init_script(_WATCH_PYTHON)
    interpreter = game.open_without_python(deal=1)
    assert not [url for url in asked if "/game-" in url]
    interpreter.continue_()
    game.page.wait_for_function("() => window.isStarting")
    assert game.state == "loading"
    has_started.set()
    game.wait("your-turn")


@pytest.mark.parametrize(("size", "players"), [("small", 2), ("sideways", 3), ("desktop", 4)])
def test_nothing_jumps_when_python_starts(game, size, players):
    def boxes():
        return [game.hook(name).bounding_box() for name in ("stock", "discard", "suit", "draw")]

    game.resize(size)
    interpreter = game.open_without_python(deal=1, players=players)
    game.page.evaluate("() => document.fonts.ready.then(() => {})")
    before = boxes()
    interpreter.continue_()
    game.wait("your-turn")
    assert boxes() == before


@pytest.mark.parametrize(
    ("locale", "saved", "address", "expected"),
    [
        ("fr-CA", None, {}, "fr"),
        ("it-IT", None, {}, "en"),
        ("de-AT", None, {}, "de"),
        ("fr-FR", '{"language": "en"}', {}, "en"),
        ("en-GB", '{"language": "en"}', {"lang": "fr"}, "fr"),
        ("fr-FR", '{"language": "auto"}', {"lang": "xx"}, "fr"),
        ("fr-FR", '{"langu', {}, "fr"),
    ],
)
def test_the_language_is_chosen_before_python(new_context, site, locale, saved, address, expected):
    page = new_context(locale=locale).new_page()
    if saved:
        page.add_init_script(f"localStorage['huit-americain/settings'] = {json.dumps(saved)}")
    Game(page, site).open_without_python(**address)
    said = {"fr": ("Joueurs", "Aide"), "en": ("Players", "Help"), "de": ("Spieler", "Hilfe")}
    players, help_label = said[expected]
    assert page.get_attribute("html", "lang") == expected
    assert page.text_content("label[for=players]") == players
    assert page.get_attribute("#help-button", "aria-label") == help_label


def test_the_saved_look_and_seats_are_applied_before_python(game):
    settings = json.dumps({"theme": "dark", "felt": 3})
    game.store(settings=settings, game=write_record(begin(Setup(players=3), 1)))
    game.open_without_python()
    look = game.page.evaluate("() => ({...document.documentElement.dataset})")
    assert (look["theme"], look["players"], look.get("felt")) == ("dark", "3", None)
    game.open_without_python(deal=5)
    assert game.page.get_attribute("html", "data-players") == "2"


@pytest.mark.expects_errors
def test_the_policy_allows_no_inline_script_no_eval_and_no_other_origin(game):
    game.open_without_python()
    policy = game.page.get_attribute("meta[http-equiv=Content-Security-Policy]", "content")
    assert set(re.findall(r"(?<!;) ([^ ;]+)", policy)) <= {
        "'self'",
        "'none'",
        "'wasm-unsafe-eval'",
        "data:",
    }
    ran = game.page.evaluate(
        """() => {
            const script = document.createElement("script");
            script.textContent = "window.ran = true";
            document.head.append(script);
            return "ran" in window;
        }"""
    )
    assert not ran
