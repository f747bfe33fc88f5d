from playwright.sync_api import expect

from huit.play.setup import Setup, begin
from tests.browser.axe import violations
from tests.browser.geometry import faults
from tests.positions import finished, lost


def test_the_hands_are_a_key_away_and_so_is_the_story(game):
    page = game.open(finished(begin(Setup(4, 100), 12)), lang="fr").page
    chart, card = page.locator(".race"), game.hook("seat-2").locator("[data-card]").first
    expect(card).to_be_hidden()
    assert violations(page) == []

    page.get_by_role("button", name="Voir les cartes").press("Enter")
    expect(card).to_be_visible()
    assert faults(page) == {}
    page.keyboard.press("Enter")
    expect(chart).to_be_visible()


def test_a_single_round_shows_its_hands_or_else_the_way_to_them(game):
    page = game.open(lost("a")).page
    for size, fits in (("phone", True), ("sideways", False)):
        game.resize(size)
        expect(game.hook("seat-1")).to_be_visible(visible=fits)
        expect(page.get_by_role("button", name="See the cards")).to_be_visible(visible=not fits)
