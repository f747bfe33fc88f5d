"""Every character's name and words have room in any chair, in any language."""

import pytest
from playwright.sync_api import expect

from huit.kit.characters import CHARACTERS, character_name
from huit.kit.characters.voices import OWN_MOODS, wordings
from huit.kit.language import set_language
from huit.locale import LANGUAGES
from tests.browser.driver import SIZES

TOO_LONG = """([names, remarks]) => [...document.querySelectorAll(".greets")].flatMap(plate => {
    const name = plate.querySelector("bdi"), own = name.firstChild.data;
    const remark = plate.appendChild(document.createElement("span"));
    remark.className = "remark";
    remark.style.animation = "none";
    const found = [
        ...names.filter(it => (name.firstChild.data = it, name.scrollWidth > name.clientWidth)),
        ...remarks.filter(it => {
            remark.dataset.words = it;
            return remark.getBoundingClientRect().right > innerWidth;
        }),
    ];
    name.firstChild.data = own;
    remark.remove();
    return found;
})"""


@pytest.mark.parametrize("players", [4, 8])
def test_no_name_is_cut_and_no_remark_leaves_the_screen(game, players):
    names, remarks = [], []
    for code in LANGUAGES:
        set_language(code)
        names += map(character_name, CHARACTERS)
        remarks += [wordings(it, mood)[0] for it in CHARACTERS for mood in OWN_MOODS]
    game.open(deal=3, players=players)
    expect(game.page.locator(".greets")).to_have_count(players - 1)
    for size in SIZES:
        game.resize(size)
        assert game.page.evaluate(TOO_LONG, [names, remarks]) == [], size
    game.hook("seat-1").get_by_test_id("plate").click()
    expect(game.page.locator("#aside")).to_contain_text("like honey")
