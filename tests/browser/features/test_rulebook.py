"""Choosing, editing, saving and sharing rule sets."""

import json

import pytest
from playwright.sync_api import expect

from huit.engine.presets import CLASSIC, PRESETS
from huit.engine.rules import Role, Rules, roles
from huit.engine.rules_format import rules_to_data
from huit.play.links import rules_token
from huit.play.setup import Setup, begin
from tests.browser.comfort import assert_comfortable
from tests.positions import dealt

SMALL_PHONE = pytest.mark.browser_context_args(viewport={"width": 320, "height": 568})
ODD_NAME = "<img src=x> שלום " + "W" * 23


def button(game, name):
    return game.page.locator("#panel").get_by_role("button", name=name, exact=True)


def press(game, *names):
    for name in names:
        button(game, name).click()


def field(game, label):
    return game.page.locator("#panel").get_by_label(label)


def status(game):
    return game.page.locator("#panel-status")


def saved_names(game):
    return game.page.locator(".rule-name[id^=rules-saved]")


@SMALL_PHONE
def test_every_term_can_be_changed_then_played(game):
    page = game.open(deal=1).page
    game.choose_from_menu("Rules")
    expect(page.locator(".rule-name").first).to_have_text("British Black Jack")  # as en-GB
    page.get_by_text("Other countries").click()
    assert_comfortable(page)
    press(game, "American", "Adapt")
    field(game, "Name of these rules").fill(ODD_NAME)
    field(game, "2 jokers").check()
    field(game, "Cards dealt").select_option("6")
    field(game, "Most cards drawn").select_option(label="Until a card fits")
    field(game, "You may draw when").check()
    field(game, "You must call").check()
    expect(field(game, "A wild may go on a wild")).to_be_hidden()
    page.get_by_text("More rules").click()
    field(game, "A wild may go on a wild").uncheck()
    field(game, "Points are penalties").check()  # the fold stays open through a change
    assert_comfortable(page)

    page.click("#rank-K")
    field(game, "Wild").check()
    field(game, "Attack").check()
    field(game, "The next player takes").select_option("5")
    field(game, "The same rank adds").check()
    field(game, "A wild cancels it").check()
    field(game, "You may finish").uncheck()
    field(game, "Worth").focus()
    page.keyboard.type("25")
    expect(page.locator("#rank-preview")).to_contain_text("takes 5 cards")
    assert_comfortable(page)
    button(game, "Done").dblclick()  # its second half lands on Play
    expect(page.locator("#rank-K")).to_contain_text("25 pts")
    page.click("#rank-Q")
    field(game, "Play again").check()
    field(game, "spades").check()
    field(game, "Shield").check()
    assert_comfortable(page)
    press(game, "Done")
    expect(page.locator("#rank-QS")).to_contain_text("Shield")
    expect(page.locator("#rank-Q")).to_be_focused()
    press(game, "Play")

    game.wait()
    by_rank = {rank: PRESETS["american"].role(rank) for rank in "A28"} | {
        "Q": Role(action="again"),
        "K": Role(True, "attack", 5, stacks=True, wild_cancels=True, can_finish=False, points=25),
        "X": Role(wild=True),
    }
    assert game.match.rules == Rules(
        roles(by_rank), 54, 6, None, free_draw=True, call=True, wild_on_wild=False, name=ODD_NAME
    )._replace(card_roles=(("QS", Role(action="shield")),), penalty_scoring=True)
    game.choose_from_menu("Rules")
    expect(page.locator("#panel [aria-current] .rule-name")).to_have_text(ODD_NAME)
    assert_comfortable(page)
    press(game, ODD_NAME)
    assert_comfortable(page)


@SMALL_PHONE
def test_a_draft_outlives_accidents_and_is_refused_until_it_can_be_played(game):
    page = game.open(begin(Setup(4), 1)).page
    game.choose_from_menu("Rules")
    press(game, "Make my own rules")
    field(game, "7 to ace").check()
    field(game, "Cards dealt").select_option("16")
    button(game, "Play").click(force=True)
    expect(status(game)).to_contain_text("cannot be played: 32 cards are too few")
    assert_comfortable(page)
    page.locator("#panel-close").click()
    press(game, "Resume")
    field(game, "Name of these rules").fill("Half typed")

    game.reload()
    game.choose_from_menu("Rules")
    page.locator("#other-countries summary").click()
    press(game, "Pesten", "Adapt")
    expect(page.locator("#panel-body")).to_contain_text("unsaved draft: Half typed")
    assert_comfortable(page)
    press(game, "Resume", "Close", "Discard", "Undo")
    expect(field(game, "Cards dealt")).to_have_value("16")
    assert game.match.rules == CLASSIC

    field(game, "Cards dealt").select_option("8")
    expect(status(game)).to_contain_text("Not for 4 or 8 players")
    press(game, "Play with 3")
    game.wait()
    assert (len(game.match.seats), game.match.rules.name) == (3, "Half typed")
    expect(page.locator("#players option[value='4']")).to_be_disabled()


@pytest.mark.browser_context_args(
    permissions=["clipboard-read", "clipboard-write"], color_scheme="dark"
)
def test_a_saved_set_is_edited_deleted_restored_and_shared(game):
    ours = CLASSIC._replace(name="Ours", hand=6)
    game.store(**{"rules/000001": json.dumps(rules_to_data(ours))})
    page = game.open(dealt(["7D 9C", "KD 5C"], "5D", moves="7D KD")).page
    before = game.saved_text
    game.choose_from_menu("Rules")
    press(game, "Ours", "Edit")
    field(game, "Name of these rules").fill("Chez Mémé")
    press(game, "Save", "All rules")
    expect(saved_names(game)).to_have_text(["Chez Mémé"])
    expect(saved_names(game)).to_be_focused()

    press(game, "Chez Mémé", "Delete")
    expect(saved_names(game)).to_have_count(0)
    expect(button(game, "Undo")).to_be_focused()
    assert_comfortable(page)
    press(game, "Undo", "Share")
    expect(status(game)).to_contain_text("copied")
    link = page.evaluate("navigator.clipboard.readText()")
    press(game, "Delete")

    page.goto(link)
    expect(page.locator("#panel-title")).to_have_text("Chez Mémé")
    expect(page.locator("#panel-body")).to_contain_text("Each player gets 6 cards")
    assert_comfortable(page)
    page.keyboard.press("Escape")
    game.choose_from_menu("Rules")
    press(game, "Chez Mémé", "Save", "All rules")
    expect(saved_names(game)).to_have_text(["Chez Mémé"])
    assert (game.saved_text, page.url) == (before, game.site)

    press(game, "Chez Mémé", "Play")
    assert game.match.rules == ours._replace(name="Chez Mémé")
    game.hook("notice").get_by_role("button", name="Undo").click()
    assert game.saved_text == before


def test_a_damaged_link_says_so_and_leaves_the_match(game):
    match = dealt(["7D 9C", "KD 5C"], "5D", moves="7D KD")
    game.open(match, rules=rules_token(CLASSIC._replace(hand=6))[:-20])
    expect(game.hook("notice")).to_contain_text("cut short or damaged")
    expect(game.page.locator("#panel")).to_be_hidden()
    assert game.moves == ["7D", "KD"]
