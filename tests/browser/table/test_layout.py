import pytest
from playwright.sync_api import expect

from huit.engine.cards import DECKS
from huit.engine.presets import CLASSIC
from huit.engine.rules import Role, roles
from huit.engine.shuffle import Generator
from tests.browser.driver import SIZES
from tests.positions import dealt

CARDS = Generator(3).shuffled(card for card in DECKS[52] if card != "5D")
TWENTY_FIVE = dealt([" ".join(CARDS[:25]), " ".join(CARDS[25:50])], "5D")
FOUR_SEATS = ["7D 2S 3S", "8S 4H KH", "9C TC JC", "AH QH 6S"]

# What is wrong with the visible controls: off screen, too small, or covered at their middle.
FAULTS = """() => {
    const faults = [], root = document.documentElement, table = document.querySelector("#table");
    if (root.scrollWidth > innerWidth || root.scrollHeight > innerHeight) faults.push("scrolls");
    if (table.dataset.over && table.scrollHeight > table.clientHeight + 1) faults.push("long");
    for (const part of document.querySelectorAll(":is(header, main) :is(.badge, button, select)")) {
        if (!part.checkVisibility({visibilityProperty: true})) continue;
        const box = part.getBoundingClientRect();
        const name = part.dataset.card || part.id || part.textContent;
        const least = part.dataset.card ? 23.9 : 43.9;
        if (box.width < least || box.height < least) faults.push(`${name} is small`);
        const isOutside = box.left < 0 || box.right > innerWidth || box.bottom > innerHeight;
        if (isOutside) faults.push(`${name} is outside`);
        const hit = document.elementFromPoint(box.left + box.width / 2, box.top + box.height / 2);
        if (!part.contains(hit)) faults.push(`${name} is covered`);
    }
    return faults;
}"""
NEXT_FRAMES = "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"


def faults_by_size(game):
    found = {}
    for size in SIZES:
        game.resize(size)
        game.page.evaluate(NEXT_FRAMES)
        if faults := game.page.evaluate(FAULTS):
            found[size] = faults
    return found


@pytest.mark.parametrize("language", ["fr", "en"])
def test_twenty_five_cards_fit_every_screen_through_rotations(game, language):
    game.open(TWENTY_FIVE, lang=language)
    assert (len(game.hand), faults_by_size(game)) == (25, {})


@pytest.mark.parametrize("handed", ["right", "left"])
def test_each_state_fits_with_awkward_names(game, handed):
    names = {
        2: "<b>Zoé</b>",
        4: "W" * 99,
        6: "عبد الرحمن بن خالد",
        0: "M" * 99,
    }
    settings = {f"name-{chair}": name for chair, name in names.items()} | {"handed": handed}
    game.open(
        dealt(["8D 7D", "3S 4S", "9C TC", "AH QH"], "5D", rules="family"), settings, lang="fr"
    )
    expect(game.hook("seat-1")).to_contain_text("<b>Zoé</b>")
    assert faults_by_size(game) == {}
    game.card("8D").click()
    assert faults_by_size(game) == {}
    game.page.keyboard.press("Escape")
    game.play_round()
    assert faults_by_size(game) == {}
    expect(game.page.locator("main b, dialog b")).to_have_count(0)


def test_a_long_hand_fits_at_the_end_of_a_round(game):
    rules = CLASSIC._replace(roles=roles({"2": Role(action="attack", attack=20)}))
    game.open(dealt(["2D 3D", "3S 4S"], "5D", rules=rules, moves="2D take 3D"))
    expect(game.hook("seat-1").locator("[data-card]")).to_have_count(22)
    assert faults_by_size(game) == {}


def test_a_hand_of_any_size_stays_playable(game):
    rules = CLASSIC._replace(roles=roles({"2": Role(action="attack", attack=20, stacks=True)}))
    match = dealt(["2D 3S 4S", "2S 9S TS"], "5D", rules=rules, moves="2D 2S take 9S")
    game.resize("small")
    game.open(match)
    assert len(game.hand) == 42
    game.card("9D").click()
    assert game.moves[4] == "9D"


def test_the_table_works_zoomed_to_double(game):
    game.open(dealt(FOUR_SEATS, "5D"))
    game.page.set_viewport_size({"width": 640, "height": 360})
    game.page.evaluate(NEXT_FRAMES)
    assert game.page.evaluate(FAULTS) == []
    assert "user-scalable" not in game.page.locator("meta[name=viewport]").get_attribute("content")


def test_the_toolbar_is_one_row_on_the_smallest_phone(game):
    game.resize("small")
    game.open(deal=1, match="single", lang="fr")
    assert game.page.locator("#toolbar").bounding_box()["height"] < 56


BOXES = """() => [...table.querySelectorAll(".badge, #stock, #discard, #hand, #draw")]
    .filter(part => part.checkVisibility())
    .map(part => Object.values(part.getBoundingClientRect().toJSON()).map(Math.round))"""


@pytest.mark.parametrize("players", [2, 3, 4])
def test_nothing_on_the_table_moves_when_python_starts(game, players):
    def boxes():
        return {size: game.resize(size) or game.page.evaluate(BOXES) for size in SIZES}

    game.page.emulate_media(reduced_motion="reduce")
    held = game.open_without_python(deal=1, players=players)
    before = boxes()
    held.continue_()
    game.wait("your-turn")
    assert boxes() == before
    assert len(before["phone"]) == players + 4
