"""Where real notices lie. `test_overlaps` tries their kinds against every state of the table."""

import pytest
from playwright.sync_api import expect

from tests.browser.geometry import faults
from tests.positions import dealt

WATCH = """
    window.shift = 0;
    new PerformanceObserver(list => list.getEntries().forEach(entry => shift += entry.value))
        .observe({type: "layout-shift", buffered: true});
"""


@pytest.mark.browser_context_args(service_workers="allow", viewport={"width": 277, "height": 492})
def test_a_first_visits_notice_waits_for_the_end_of_the_round_and_covers_nothing(game):
    game.page.add_init_script(WATCH)
    game.page.goto(f"{game.site}?deal=1&players=4&speed=instant&lang=fr")
    table = game.page.locator("#table").bounding_box()
    expect(game.hook("speech")).to_contain_text("hors ligne")
    expect(game.hook("notice")).to_be_hidden()
    assert game.page.locator("#table").bounding_box() == table
    assert game.page.evaluate("shift") < 0.001
    assert sum("hors ligne" in sentence for sentence in game.spoken) == 1
    game.play_round()
    expect(game.hook("notice")).to_contain_text("hors ligne")
    notice, toolbar = (game.page.locator(it).bounding_box() for it in ("#notice", "#toolbar"))
    assert notice["y"] >= toolbar["y"] + toolbar["height"]
    assert faults(game.page, screens=[(277, 492)]) == {}


def test_a_notice_that_waits_leaves_the_table_and_the_toolbar_clear(game):
    game.open(dealt(["7D 2S", "KD 3C"], "5D", moves="7D KD"), lang="fr")
    game.page.locator("#players").select_option("4")
    expect(game.hook("notice").get_by_role("button", name="Annuler")).to_be_visible()
    game.wait("your-turn")
    assert faults(game.page) == {}


# As Firefox does before 121.
DROP_HAS = """() => {
    const prune = (group) => [...group.cssRules].reverse().forEach((rule) => {
        const index = [...group.cssRules].indexOf(rule);
        if (rule.selectorText?.includes(":has(")) group.deleteRule(index);
        else if (rule.cssRules) prune(rule);
    });
    [...document.styleSheets].forEach(prune);
}"""


@pytest.mark.browser_context_args(viewport={"width": 320, "height": 568})
def test_a_refusal_takes_the_welcomes_place_in_the_oldest_browsers(game):
    match = dealt(["7D 2S", "KD 3C"], "5D")._replace(id="first")
    game.store(welcome=match.id)
    game.open(match).page.evaluate(DROP_HAS)
    expect(game.hook("welcome")).to_be_visible()
    game.card("2S").press("Enter")
    expect(game.page.locator("#aside").get_by_text("Not that one")).to_be_visible()
    expect(game.hook("welcome")).to_be_hidden()
