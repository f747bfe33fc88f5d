"""The help, before Python starts and after."""

import pytest
from playwright.sync_api import expect

from huit.engine.presets import PRESETS
from huit.play.setup import Setup, begin
from tests.browser.comfort import assert_comfortable


def test_the_classic_help_can_be_read_while_python_loads(game):
    page = game.page
    interpreter = game.open_without_python(lang="fr")
    page.click("#help-button")
    expect(page.get_by_role("heading", name="Comment jouer")).to_be_visible()
    expect(page.get_by_role("heading", name="How to play")).to_be_hidden()
    expect(page.get_by_role("img", name="8 de trèfle")).to_be_visible()
    assert game.state == "loading"

    interpreter.continue_()
    game.wait()
    expect(page.get_by_role("heading", name="Comment jouer")).to_be_visible()


@pytest.mark.browser_context_args(viewport={"width": 320, "height": 568}, color_scheme="dark")
def test_the_help_follows_the_rules_the_target_and_the_language(game):
    page = game.open(begin(Setup(target=200, rules=PRESETS["maumau"]), deal=1)).page
    body = game.dialog
    page.click("#help-button")
    for said in ("Mau-Mau", "32 cards", "any card but a wild", "reach 200 points", "50 times"):
        expect(body).to_contain_text(said)
    expect(body.locator(".effect-title strong")).to_have_text(["Jack", "7", "8"])
    assert_comfortable(page)
    page.keyboard.press("Escape")
    expect(page.locator("#table :focus")).to_have_count(1)

    game.choose_from_menu("Rules")
    page.locator("#other-countries summary").click()
    page.locator("#panel li", has_text="Family").get_by_role("button", name="Play").click()
    game.choose_language("Français")
    page.keyboard.press("Escape")
    page.click("#help-button")
    expect(body).to_contain_text("Familiale")
    expect(body.locator(".effect-title strong")).to_have_text(["8", "Joker", "As", "2", "Valet"])
