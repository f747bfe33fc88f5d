import pytest
from playwright.sync_api import expect

from tests.positions import dealt

MATCH = dealt(["KS 2H 7D", "KD 3C 4C"], "5D")


def test_settings_take_effect_at_once_and_are_remembered(game):
    page = game.open(MATCH).page
    game.choose_from_menu("Settings")
    for name in ("Four-colour deck", "Large print", "Left-handed layout"):
        page.get_by_role("switch", name=name).click()
    for group, name in (
        ("Theme", "Dark"),
        ("Felt", "Blue"),
        ("Card back", "Plum"),
        ("Order", "By rank"),
    ):
        page.get_by_role("group", name=group).get_by_role("radio", name=name).click()
    page.get_by_role("textbox", name="Opposite").fill("Mamie")
    page.keyboard.press("Escape")
    for _visit in range(2):
        expect(game.hook("seat-1")).to_contain_text("Mamie")
        assert game.hand == ["2H", "7D", "KS"]
        assert (
            page.evaluate("({...document.documentElement.dataset})").items()
            >= {
                "deck": "four-colour",
                "print": "large",
                "handed": "left",
                "theme": "dark",
                "felt": "blue",
                "back": "plum",
            }.items()
        )
        game.reload()


@pytest.mark.browser_context_args(locale="fr-CA")
def test_the_language_follows_the_browser_until_it_is_switched(game):
    page = game.open(MATCH).page
    expect(page.get_by_label("Joueurs", exact=True)).to_be_visible()
    expect(game.card("KS")).to_contain_text("R")
    game.choose_language("English")
    page.keyboard.press("Escape")
    for _visit in range(2):
        expect(page.locator("html")).to_have_attribute("lang", "en")
        expect(page.get_by_label("Players", exact=True)).to_be_visible()
        expect(game.card("KS")).to_contain_text("K")
        expect(game.hook("stock")).to_have_accessible_name("Stock: 45 cards")
        expect(game.hook("seat-1")).to_contain_text("Bruno")
        game.reload()


def test_the_table_follows_the_systems_theme(game):
    page = game.open(MATCH).page
    felts = []
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        felts.append(page.evaluate("getComputedStyle(document.body).backgroundColor"))
    assert felts[0] != felts[1]


def test_a_tip_is_shown_once_and_blocks_nothing(game):
    aside = game.open(MATCH).page.locator("#aside")
    expect(aside).to_contain_text("Be first to empty your hand")
    game.card("7D").click()
    game.wait()
    expect(aside).to_be_hidden()
    game.reload()
    expect(aside).to_be_hidden()


@pytest.mark.browser_context_args(viewport={"width": 390, "height": 844}, has_touch=True)
def test_every_name_is_kept_as_typed(game):
    names = ["Mamie Jo", "Jean Luc", "Zoé et Léa", "Le petit"]
    game.by_touch = True
    game.open(MATCH).choose_from_menu("Settings")
    fields = game.hook("player-name").all()
    for field, name in zip(fields, names, strict=True):
        field.tap()
        game.page.keyboard.type(name)
        expect(field).to_be_focused()
        expect(field).to_have_value(name)
    game.reload()  # with the last one still being typed in
    game.choose_from_menu("Settings")
    assert [field.input_value() for field in fields] == names
