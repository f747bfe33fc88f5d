"""Demands, twins, runs and playing on, with real gestures and motion."""

import pytest
from playwright.sync_api import expect

from huit.engine.presets import PRESETS
from huit.engine.view import view_of
from huit.play.setup import Setup, begin
from huit.players import classic
from tests.browser import geometry
from tests.browser.axe import violations
from tests.table.last_terms import NEARLY_OUT, TWELVE_RANKS, TWINS

# Marks each card of the hand, and notes those that set off, in the hand or on the pile.
_WATCH = """() => {
    document.querySelectorAll("#hand .card").forEach((card, place) => card.place = place);
    window.animate ??= Element.prototype.animate;
    window.flown = [];
    Element.prototype.animate = function (...how) {
        if (this.matches(".pile-card, #hand .card")) flown.push(this);
        return animate.apply(this, how);
    };
}"""


def test_a_demand_by_keyboard_and_its_picker_on_each_screen(game):
    page, picker = game.page, game.hook("rank-picker")
    game.open(TWELVE_RANKS, lang="fr")
    for cancel in (lambda: page.keyboard.press("Escape"), page.go_back):
        game.card("JD").press("Enter")
        game.wait("choose-rank")
        expect(picker.locator("button[data-rank]").first).to_be_focused()
        cancel()
        game.wait("your-turn")
        expect(game.card("JD")).to_be_focused()
    game.card("JD").press("Enter")
    game.wait("choose-rank")
    page.keyboard.press("ArrowRight")
    expect(picker.locator('[data-rank="2"]')).to_be_focused()
    assert not violations(page)
    assert not geometry.faults(page, screens=[(568, 320), *geometry.ROOMY])
    page.keyboard.press("d")  # the queen is a "dame"
    expect(game.hook("discard")).to_have_attribute("data-card", "QC")
    assert game.moves[:2] == ["JD=Q", "QC"]


@pytest.mark.browser_context_args(viewport={"width": 390, "height": 844}, has_touch=True)
def test_the_twin_that_is_touched_is_the_one_that_flies(game):
    page, twins = game.page, game.card("7D")
    game.open(TWINS, speed="fast")
    for touched in (0, 1):
        page.evaluate(_WATCH)
        places = twins.evaluate_all("all => all.map(card => card.place)")
        twins.nth(touched).tap()
        game.wait("choose-more")
        expect(twins.nth(touched)).to_have_attribute("data-chosen", "")
        game.hook("lay").tap()
        expect(twins).to_have_count(1)
        assert page.evaluate("flown[0].place") == places[touched]
        assert twins.evaluate("card => card.place") == places[1 - touched]
        game.wait("your-turn")
        page.keyboard.press("z")
        expect(twins).to_have_count(2)
        game.wait("your-turn")
    twins.nth(1).press("Enter")
    expect(game.card("7S")).to_be_focused()
    page.evaluate("flown = []")
    twins.nth(0).press("Enter")
    page.keyboard.press("v")
    expect(twins).to_have_count(0)
    assert game.moves[0] == "7D+7D"
    page.wait_for_function("() => flown.length >= 2")
    assert page.evaluate("flown[0].nextElementSibling === flown[1]")


def test_a_person_who_is_out_finds_the_focus_on_the_way_to_the_rounds_end(game):
    game.open(NEARLY_OUT, speed="slow")
    game.card("9D").press("Enter")
    game.wait("choose-more")
    game.page.keyboard.press("Enter")
    expect(game.hook("skip")).to_be_focused()
    game.page.keyboard.press("Enter")
    game.wait("match-over")
    assert game.match.state.outcome.places[0] == 0


@pytest.mark.parametrize(
    ("preset", "players"), [("makao", 3), ("switch", 5), ("grand-huit", 8), ("sepp", 3)]
)
def test_a_round_is_played_to_its_end(game, preset, players):
    game.open(begin(Setup(players, target=None, rules=PRESETS[preset]), 3))
    assert game.play_round() == "match-over"
    assert game.match.winner is not None


def test_cards_fly_to_and_from_every_chair_of_eight(game):
    game.open(begin(Setup(8, rules=PRESETS["switch"]), 3), speed="fast")
    game.page.evaluate(_WATCH)
    game.make(classic.choose(view_of(game.match, 0)))
    game.page.wait_for_function("() => flown.length > 4")
    game.wait("your-turn")
    log = game.match.rounds[0]
    landed = game.page.evaluate("flown.filter(card => card.matches('.pile-card')).length")
    assert landed == sum(len(move.cards) for move in log.moves) > 4
