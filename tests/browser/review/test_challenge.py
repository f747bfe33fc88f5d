"""A challenge, from one device to another and back."""

from playwright.sync_api import expect

from huit.app.setup import Setup, begin, tagged
from huit.engine.presets import PRESETS
from tests.browser.driver import Game
from tests.browser.rule_pages import assert_comfortable
from tests.positions import finished


def send(game):
    """The link that the share sheet is given."""
    page = game.page
    page.evaluate("() => { navigator.share = async shared => { window.shared = shared } }")
    page.click("#challenge")
    assert_comfortable(page)
    page.click("#challenge-send")
    return page.evaluate("shared.url")


def follow(game, link):
    game.page.goto(link.replace("?", "?speed=instant&"))
    game.wait()
    assert game.page.url == f"{game.site}?speed=instant"


def test_a_challenge_and_its_answer(game, new_context, site):
    rules = PRESETS["american"]._replace(hand=3, name="<b>Ours</b>")
    mine = tagged(finished(begin(Setup(4, None, rules=rules), 12)), challenge=["from a file"])
    game.open(mine)
    expect(game.hook("comparison")).to_be_hidden()
    link, saved = send(game), game.saved_text
    follow(game, link)
    expect(game.hook("notice")).to_contain_text("sent from this device")
    assert game.saved_text == saved

    friend = Game(new_context().new_page(), site)
    follow(friend, link)
    expect(friend.hook("notice")).to_contain_text("with these cards. Can you do better?")
    assert (friend.match.rules, friend.match.rounds[0].layout) == (rules, mine.rounds[0].layout)
    begun = friend.saved_text
    follow(friend, link[: link.index("&level")])
    expect(friend.hook("notice")).to_contain_text("“level” is missing. Your match is unchanged.")
    assert friend.saved_text == begun
    friend.reload()
    friend.play_round()
    for size in ("small", "sideways"):
        friend.resize(size)
        expect(friend.hook("comparison")).to_be_in_viewport(ratio=1)
        expect(friend.hook("play-again")).to_be_in_viewport(ratio=1)

    follow(game, send(friend))
    for side in (game, friend):
        expect(side.hook("comparison")).to_contain_text("You and your friend are level!")
    assert game.match.id == mine.id

    follow(game, link)
    game.page.get_by_role("button", name="Play it anyway").click()
    game.expect_state("your-turn")
    assert (game.match.deal, game.moves) == (12, [])
