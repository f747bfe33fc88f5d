from playwright.sync_api import expect

from huit.features.journey.stages import BY_KEY
from tests.browser.comfort import assert_comfortable
from tests.browser.geometry import each_screen, faults_here
from tests.features.journey.travelling import LEA, MAX, about_to_win, last_move, travelled

_SPILLING = """holder => {
  const room = holder.getBoundingClientRect();
  return [...holder.querySelectorAll('.idea-picture, figcaption, .goal, .postage, .button')]
    .filter(part => {
      const box = part.getBoundingClientRect();
      return Math.max(room.left - box.left, box.right - room.right,
                      room.top - box.top, box.bottom - room.bottom) > 1.5;
    }).map(part => part.className || part.textContent);
}"""


def open_map(game, tab, **parameters):
    game.store(**{name: text for name, text in tab.stored.items() if name != "game"})
    game.open(**parameters).set_fragment("journey")
    game.expect_dialog("journey")
    return game.page


def misfits(page, selector):
    found = {
        screen: faults_here(page) + page.locator(selector).evaluate(_SPILLING)
        for screen in each_screen(page)
    }
    return {screen: wrong for screen, wrong in found.items() if wrong}


def test_the_map_opens_where_the_traveller_is_and_suits_a_keyboard(game):
    game.resize("small")
    page = open_map(game, travelled(8, stars=2, people=(LEA, MAX)), lang="de")
    expect(page.locator('[data-stage="open"]')).to_be_in_viewport(ratio=1)
    expect(game.hook("stage-play")).to_be_focused()
    assert_comfortable(page)

    page.locator("#stage-ladybird").press("Enter")
    game.expect_dialog("journey-stage")
    assert_comfortable(page)
    page.keyboard.press("Escape")
    expect(page.locator("#stage-ladybird")).to_be_focused()
    expect(page.locator("#stage-ladybird")).to_be_in_viewport()


def test_the_widest_ideas_and_the_longest_goal_cover_nothing_at_the_table(game):
    page = open_map(game, travelled(8), lang="de")
    for key, shown in (("raccoon", ".ideas"), ("chick", ".goal")):
        game.press(page.locator(f"#stage-{key}"))
        game.press(game.hook("stage-start"))
        expect(page.locator(f"#lesson > {shown}")).to_be_attached()
        game.wait("your-turn")
        assert misfits(page, "#lesson") == {}
        game.set_fragment("journey")


def test_the_prize_fits_and_its_back_outlives_a_reload(game):
    tab = travelled(0)
    match = about_to_win(tab, BY_KEY["ladybird"])
    page = open_map(game, tab, lang="de")
    game.press(game.hook("stage-play"))
    game.make(last_move(match))
    game.wait("match-over")
    assert misfits(page, "#prize") == {}

    game.press(game.hook("use-reward"))
    game.reload()
    expect(page.locator("html")).to_have_attribute("data-back", "ladybird")
