import json
from itertools import combinations
from pathlib import Path

import pytest
from playwright.sync_api import expect

from huit.engine.record import read_record, write_record
from huit.engine.view import view_of
from huit.play.setup import Setup, begin
from huit.players import classic
from tests.browser.axe import violations
from tests.browser.driver import Game
from tests.positions import as_data, dealt, finished

MATCH = dealt(["AS 7D 8S TC QH 2C 9C", "3H 4H KD 5C 6C JS 2S"], "5D", moves="7D KD")

FULL = "Storage.prototype.setItem = () => { throw new DOMException('full', 'QuotaExceededError') }"
REFUSED = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("denied", "SecurityError") }
})"""


def overlap(one, other):
    return all(
        one[start] < other[start] + other[size] and other[start] < one[start] + one[size]
        for start, size in (("x", "width"), ("y", "height"))
    )


def downloaded(game, name):
    with game.page.expect_download() as download:
        game.page.get_by_role("button", name=name).click()
    return Path(download.value.path()).read_text()


def test_a_reload_resumes_with_the_same_cards_to_come(game):
    game.open(deal=9, players=3, match="single", speed="fast")
    assert "deal" not in game.page.url
    start = game.match
    game.make(classic.choose(view_of(start, 0)))
    game.page.goto(f"{game.site}?speed=instant")
    assert game.play_match() == finished(start)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (write_record(MATCH).replace("7D KD", "7D 3H"), "round 1: move 2 (3H)"),
        (json.dumps(as_data(MATCH) | {"version": 4}), "newer version"),
    ],
    ids=["damaged", "newer"],
)
def test_a_save_that_cannot_be_read_is_kept_and_offered(game, text, cause):
    game.store(game=text)
    game.open()
    expect(game.hook("notice")).to_contain_text(cause)
    assert downloaded(game, "Download it") == text
    game.reload()
    game.choose_from_menu("Matches put aside")
    assert downloaded(game, "Download it") == text
    assert game.moves == []


@pytest.mark.parametrize("fault", [FULL, REFUSED], ids=["full", "refused"])
def test_without_storage_the_game_goes_on_and_says_so_once(game, fault):
    game.page.add_init_script(fault)
    game.open(deal=4217)
    expect(game.hook("notice")).to_contain_text("cannot be saved")
    game.hook("notice").get_by_role("button", name="Close").click()
    game.make(classic.choose(view_of(begin(Setup(), 4217), 0)))
    expect(game.hook("speech")).to_contain_text("Bruno plays")
    expect(game.hook("notice")).to_be_hidden()


def test_cleared_storage_is_filled_again(game):
    game.open(MATCH, {"felt": "blue"})
    saved = game.saved_text
    other = Game(game.page.context.new_page(), game.site)
    other.store()
    other.page.evaluate("localStorage.clear()")
    other.page.wait_for_function("() => localStorage['huit-americain/settings']?.includes('blue')")
    assert (game.saved_text, game.state) == (saved, "your-turn")


def test_the_tab_opened_last_takes_the_match_and_the_other_can_take_it_back(game):
    game.open(MATCH)
    second = Game(game.page.context.new_page(), game.site).open()
    game.expect_state("elsewhere")
    second.card("8S").click()
    second.hook("suit-picker").locator('[data-suit="C"]').click()
    second.wait("your-turn")
    game.card("8S").dispatch_event("click")
    game.page.wait_for_function("() => localStorage['huit-americain/game'].includes('6C\"')")
    game.hook("take-over").click()
    second.expect_state("elsewhere")
    game.expect_state("your-turn")
    expect(game.hook("discard")).to_have_attribute("data-card", "6C")


def test_a_link_puts_the_match_aside_and_it_can_be_got_back_later(game):
    game.open(MATCH, deal=77, players=4, level="easy", rules="maumau")
    expect(game.hook("notice")).to_contain_text("The link has started a new match")
    assert (game.match.deal, game.match.seats[3]) == (77, "easy")
    assert game.page.url == f"{game.site}?speed=instant"
    game.reload()
    game.choose_from_menu("Matches put aside")
    game.page.get_by_role("button", name="Resume").click()
    assert game.match.rounds == MATCH.rounds


def test_a_link_to_the_saved_deal_resumes_it_and_a_bad_one_changes_nothing(game):
    game.open(MATCH, deal=MATCH.deal)
    assert game.moves == ["7D", "KD"]
    game.open(deal=5, players="<i>9")
    expect(game.hook("notice")).to_contain_text(
        "“players” must be a whole number from 2 to 8, not <i>9"
    )
    assert game.moves == ["7D", "KD"]


@pytest.mark.expects_errors
def test_an_exception_keeps_the_save_and_offers_it_with_the_error(game):
    game.open(MATCH).resize("small")
    saved = game.match
    game.crash()
    expect(game.page.locator("#failure")).to_contain_text("Your saved match has been kept")
    report = read_record(downloaded(game, "Download a bug report"))
    assert (report.rounds, game.match) == (saved.rounds, saved)
    assert "boom" in report.extra["error"]
    curtain = game.page.locator("#failure")
    expect(curtain.get_by_role("status")).to_contain_text("among your downloads")
    parts = curtain.locator("h2, p:visible, button, a, [role=status]").all()
    for part in parts:
        expect(part).to_be_in_viewport(ratio=1)
    boxes = [part.bounding_box() for part in parts]
    assert not [pair for pair in combinations(boxes, 2) if overlap(*pair)]
    assert violations(game.page) == []
    with game.page.expect_navigation():
        game.page.get_by_role("button", name="Try again").click()
    assert (game.wait(), game.match) == ("your-turn", saved)
