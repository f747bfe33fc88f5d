"""Tablets, large print and a child's pictures: everything grows, and still fits."""

import json

import pytest
from playwright.sync_api import expect

from huit.engine.record import write_record
from tests.browser.geometry import faults
from tests.browser.table import scenes
from tests.features.household.family import LEA, MAMIE, between
from tests.positions import dealt
from tests.released import released

TABLETS = [(820, 1180), (1180, 820), (768, 950), (1024, 690)]
PHONES = [(360, 640), (390, 664), (390, 844), (844, 390)]
MATCH = dealt(["7D 2S 3S 8C KD 5H QS", "4D 9S TC JC KS 6H 2C"], "5D")

SMALLEST_PRINT = """selectors => Math.min(...selectors.map(
    selector => parseFloat(getComputedStyle(document.querySelector(selector)).fontSize)))"""
# The cards whose numeral, at its middle or at its right edge, lies under another card.
COVERED_NUMERALS = """() => [...document.querySelectorAll("#hand .card")].filter(card => {
    const { x, y, width, height } = card.querySelector(".face-index text").getBoundingClientRect();
    return [0.5, 0.9].some(n => document.elementFromPoint(x + width * n, y + height / 2) !== card);
}).map(card => card.dataset.card)"""


@pytest.mark.parametrize(
    ("size", "least"),
    [
        ("normal", {(820, 1180): 18, (1180, 820): 17}),
        ("large", {(820, 1180): 26, (1180, 820): 23, (390, 844): 18}),
    ],
)
def test_messages_buttons_plates_and_dialogs_grow(game, size, least):
    game.open(MATCH, {"print": size})
    for (width, height), pixels in least.items():
        game.page.set_viewport_size({"width": width, "height": height})
        parts = ["#line", "#prompt", "#draw", "#chair-4-badge", "#menu-button", "#panel"]
        assert game.page.evaluate(SMALLEST_PRINT, parts) >= pixels


def test_each_fanned_card_shows_its_big_numeral(game):
    game.open(MATCH, {"print": "large"})
    for screen in [*TABLETS, (390, 844)]:
        assert faults(game.page, screens=[screen]) == {}
        assert game.hook("hand").get_attribute("data-large") == ""
        assert game.page.evaluate(COVERED_NUMERALS) == []


@pytest.mark.parametrize(
    ("scene", "child"),
    [(scenes.whole_round, "off"), (scenes.long_hand, "on"), (scenes.match_over, "on")],
)
def test_large_print_overlaps_nowhere(game, scene, child):
    game.store(settings=json.dumps({"print": "large", "child": child}))
    screens = [*TABLETS, *PHONES, (320, 568)]
    found = {state: faults(game.page, screens=screens) for state in scene(game, 4, "fr")}
    assert {state: wrong for state, wrong in found.items() if wrong} == {}


def test_a_child_sees_a_picture_on_the_button_and_a_hand_that_points_at_it(game):
    game.open(dealt(["7C 2S", "4D 9S"], "5D"), {"child": "on"})
    assert game.hook("draw").locator(".for-child").is_visible()
    assert game.hook("draw").evaluate("""async button => {
        const hand = new Image();
        hand.src = getComputedStyle(button, "::after").backgroundImage.slice(5, -2);
        await hand.decode();
        return hand.naturalWidth > 0;
    }""")


def test_the_page_changes_as_a_child_hands_it_to_someone_who_needs_large_print(game):
    game.store(
        game=write_record(between(MATCH, LEA, MAMIE)), **json.loads(released("aids-v1.json"))
    )
    game.page.goto(f"{game.site}?speed=instant")
    root = game.page.locator("html")
    for card, child, size in (("7D", "on", "standard"), ("4D", "off", "large")):
        game.wait("hand-over")
        expect(root).to_have_attribute("data-child", child)
        expect(root).to_have_attribute("data-print", size)
        game.hook("reveal").click()
        game.wait("your-turn")
        assert (game.hook("hand").get_attribute("data-large") == "") == (size == "large")
        assert faults(game.page, screens=[(390, 844)]) == {}
        if child == "on":
            game.card(card).click()
    game.open_without_python()
    expect(root).to_have_attribute("data-print", "large")
