"""The sheet that starts a match, by keyboard and on the smallest screens."""

from playwright.sync_api import expect

from huit.kit.household import called
from huit.play.status import people_of
from tests.browser.axe import violations
from tests.browser.comfort import assert_comfortable


def test_a_table_is_laid_by_keyboard_and_its_people_are_renamed(game):
    page, keys, dialog = game.open(deal=1).page, game.page.keyboard, game.dialog

    def check():
        for width, height in ((568, 320), (320, 568)):
            page.set_viewport_size({"width": width, "height": height})
            assert_comfortable(page)
            for main in game.hook("deal").all():
                expect(main).to_be_in_viewport(ratio=1)
        assert violations(page, "#panel") == []

    game.set_fragment("new")
    expect(game.hook("deal")).to_be_focused()
    for seat in range(2, 8):
        page.locator("#add-seat").press("Enter")
        expect(page.locator(f"#player-{seat}")).to_be_focused()
    page.locator("#player-1").select_option("human")
    expect(page.locator("#person-1")).to_be_focused()
    dialog.get_by_label("Name of player 2").press_sequentially("Marie Lou")
    expect(page.locator("#field-target")).to_contain_text("5 rounds · about")
    check()
    for number in range(8, 2, -1):
        dialog.get_by_label(f"Remove player {number}").press("Enter")
        expect(page.locator("#add-seat")).to_be_focused()
    page.locator("#person-0").press("Enter")
    check()
    dialog.get_by_label("Koala").press("Enter")
    expect(page.locator("#person-0")).to_be_focused()
    game.hook("deal").press("Enter")
    game.wait("hand-over")
    assert [called(person) for person in people_of(game.match)] == ["Koala", "Marie Lou"]

    game.choose_from_menu("Settings")
    dialog.get_by_role("group", name="Koala").get_by_label("Name").focus()
    keys.type("Jean Paul")
    check()
    keys.press("Escape")
    expect(page.locator("#table")).to_contain_text("Jean Paul")
