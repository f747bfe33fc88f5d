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
def test_a_first_visits_notice_moves_nothing(game):
    game.page.add_init_script(WATCH)
    game.page.goto(f"{game.site}?deal=1&players=4&speed=instant&lang=fr")
    table = game.page.locator("#table").bounding_box()
    expect(game.hook("notice")).to_contain_text("hors ligne")
    assert game.page.locator("#table").bounding_box() == table
    assert faults(game.page, screens=[(277, 492)]) == {}
    assert game.page.evaluate("shift") < 0.001


def test_a_notice_that_waits_leaves_the_table_and_the_toolbar_clear(game):
    game.open(dealt(["7D 2S", "KD 3C"], "5D", moves="7D KD"), lang="fr")
    game.page.locator("#players").select_option("4")
    expect(game.hook("notice").get_by_role("button", name="Annuler")).to_be_visible()
    game.wait("your-turn")
    assert faults(game.page) == {}
