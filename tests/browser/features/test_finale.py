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


def test_a_single_round_leads_with_its_faces_and_keeps_its_hands_a_tap_away(game):
    page = game.open(lost("a")).page
    for size in ("phone", "sideways"):
        game.resize(size)
        expect(page.locator(".podium .portrait:visible")).to_have_count(2)
        expect(game.hook("seat-1")).to_be_hidden()
    page.get_by_role("button", name="See the cards").click()
    expect(game.hook("seat-1")).to_be_visible()
