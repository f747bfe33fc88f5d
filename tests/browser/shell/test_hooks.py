"""The page hooks that other programs rely on, and the parameters that they pass."""

import pytest
from playwright.sync_api import expect

from huit.engine.moves import parse_move
from huit.engine.round import legal_moves
from huit.locale import LANGUAGES


def test_the_hooks_of_the_table_the_dialogs_and_the_end_of_a_match(game):
    game.open(deal=12, players=3, match="single")
    expect(game.hook("hand")).to_have_attribute("data-seat", "0")
    expect(game.hook("plate")).to_contain_text(["Bruno", "Rocky", "You"])
    expect(game.hook("speech")).to_have_role("log")
    for hook, name in (("menu", "Menu"), ("mute", "Mute"), ("new-match", "New match")):
        expect(game.hook(hook)).to_be_visible()
        expect(game.hook(hook)).to_have_accessible_name(name)
    game.hook("hint").click()
    advised = parse_move(game.hook("advice").get_attribute("data-move"))
    assert advised in legal_moves(game.match.state)
    assert game.hook("advice").get_attribute("data-reason")

    for label, hook in (("Deal of the day", "daily-play"), ("Backup", "export-all")):
        game.choose_from_menu(label)
        expect(game.hook(hook)).to_be_visible()
        game.page.keyboard.press("Escape")
    game.choose_from_menu("Settings")
    expect(game.hook("player-name")).to_have_count(4)
    controls = game.dialog.locator("[data-language]")
    assert controls.evaluate_all("all => all.map(one => one.dataset.language)") == [*LANGUAGES]
    game.page.keyboard.press("Escape")

    assert game.play_round() == "match-over"
    expect(game.hook("play-again")).to_be_visible()
    game.hook("challenge").click()
    expect(game.hook("challenge-send")).to_be_visible()


@pytest.mark.parametrize("goes_back", [False, True], ids=["dialog open", "dialog closed by Back"])
def test_lang_and_speed_hold_until_the_person_chooses_otherwise(game, goes_back):
    root = game.open(lang="fr", speed="instant").page.locator("html")
    assert game.page.url == f"{game.site}?speed=instant&lang=fr"
    game.choose_from_menu("Réglages")
    game.dialog.locator("[data-language=en]").click()
    game.dialog.get_by_role("radio", name="Fast").click()
    if goes_back:  # to an entry that was written before the choice
        game.page.go_back()
        expect(game.dialog).to_have_count(0)
    game.reload()
    expect(root).to_have_attribute("lang", "en")
    expect(root).to_have_attribute("data-speed", "fast")
