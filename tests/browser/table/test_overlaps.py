"""Nothing on the table overlaps or is cut, on any screen, with notices or without."""

import json

import pytest

from tests.browser.geometry import each_screen, faults, faults_here
from tests.browser.table import scenes
from tests.positions import dealt

# The markup of a notice, put in place by hand: real ones come and go with the state of the game.
SHOW_NOTICES = """notices => {
    const strip = document.querySelector("[data-testid=notice]");
    strip.hidden = !notices.length;
    strip.innerHTML = notices.map(([text, answer]) => `
        <div class="notice-entry" ${answer ? "" : "data-quiet data-topic=offline"}>
            <div class="notice-text">
                <p>${text}</p>${answer ? `<button class="button">${answer}</button>` : ""}
            </div>
            <button class="tool"><svg class="icon"><use href="#icon-close"/></svg></button>
        </div>`).join("");
}"""
QUIET = ("Le jeu est prêt à fonctionner hors ligne.", None)
REPORT = (
    "La sauvegarde a été importée. 12 parties s’ajoutent aux statistiques. "
    "2 jeux de règles rejoignent vos règles maison."
)
LONG = (REPORT, "Annuler")
NOTICES = {"none": [], "quiet": [QUIET], "long": [LONG], "two": [LONG, QUIET]}

# Where a long notice leaves too little room, these give way by scrolling.
MAY_SCROLL = {
    scenes.long_hand: ["hand scrolls"],
    scenes.long_hand_shown: ["table scrolls"],
    scenes.challenge_begun: ["notice scrolls"],
}
# A notice may not lie on the toolbar, so on the lowest screen even a quiet one takes a row.
ALSO_SCROLLS = (scenes.long_hand, "568x268", "quiet")

CASES = [
    *[
        (scene, players, language)
        for scene in (scenes.whole_round, scenes.long_hand, scenes.challenge_over)
        for players, language in [(4, "fr"), (3, "en"), (2, "fr")]
    ],
    (scenes.whole_round, 4, "en"),
    (scenes.long_hand_shown, 4, "fr"),
    (scenes.challenge_begun, 4, "fr"),
    (scenes.challenge_begun, 2, "de"),
    (scenes.match_over, 4, "fr"),
    (scenes.daily_over, 2, "fr"),
    (scenes.several_cards, 4, "fr"),
    (scenes.chance_to_catch, 4, "fr"),
    (scenes.skip_to_pass_on, 4, "fr"),
    (scenes.countdown, 4, "fr"),
]


@pytest.mark.parametrize(("scene", "players", "language"), CASES)
def test_nothing_overlaps_or_is_cut(game, scene, players, language):
    found = {}
    for state in scene(game, players, language):
        order = [*NOTICES.items()]
        game.page.evaluate(SHOW_NOTICES, [])
        for screen in each_screen(game.page):
            for index, (name, notices) in enumerate(order):
                if index:
                    game.page.evaluate(SHOW_NOTICES, notices)
                is_short_of_room = LONG in notices or (scene, screen, name) == ALSO_SCROLLS
                allowed = MAY_SCROLL.get(scene, []) if is_short_of_room else []
                if wrong := faults_here(game.page, allowed):
                    found[state, screen, name] = wrong
            order.reverse()  # the last notice stays for the next screen, which spares a layout
        game.page.evaluate(SHOW_NOTICES, [])
    assert found == {}, "\n".join(f"{state}: {wrong}" for state, wrong in found.items())


def test_the_catch_has_room_for_a_child_s_picture(game):
    game.store(settings=json.dumps({"child": "on"}))
    next(scenes.chance_to_catch(game, 4, "fr"))
    assert faults(game.page) == {}


_HIDDEN_BY_THE_WORD = """word => {
    const { left, right, bottom } = word.getBoundingClientRect();
    const parts = word.closest(".seat").querySelectorAll(".badge-name, .badge-score");
    const hidden = [...parts].filter((part) => part.getBoundingClientRect().top < bottom);
    return left < 0 || right > innerWidth ? ["cut"] : hidden.map((part) => part.className);
}"""


def test_sideways_a_word_on_the_own_plate_is_whole_and_clear_of_the_score(game):
    again = dealt(["7D 9D 3C", "KD 3H 4H"], "5D", rules="pesten", moves="7D")
    game.open(again, lang="fr")
    word = game.page.locator("#chair-0-word span")
    word.evaluate("word => { word.textContent = 'Vergeten! +2' }")  # among the longest
    screens = each_screen(game.page, [(568, 268), (568, 320), (667, 375)])
    found = {screen: word.evaluate(_HIDDEN_BY_THE_WORD) for screen in screens}
    assert {screen: wrong for screen, wrong in found.items() if wrong} == {}


def test_the_left_handed_table(game):
    game.store(settings=json.dumps({"handed": "left"}))
    found = {state: faults(game.page) for state in scenes.whole_round(game, 4, "fr")}
    assert {state: wrong for state, wrong in found.items() if wrong} == {}
