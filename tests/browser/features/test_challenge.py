"""A challenge, from one device to another and back."""

from playwright.sync_api import expect

from huit.engine.presets import PRESETS
from huit.play.result import match_result
from huit.play.setup import Setup, begin, setup_of
from tests.browser.comfort import assert_comfortable
from tests.browser.driver import Game
from tests.positions import finished, tagged


def send(game):
    """The message that the share sheet is given, and its link."""
    page = game.page
    page.evaluate("() => { navigator.share = async shared => { window.shared = shared } }")
    game.hook("challenge").click()
    assert_comfortable(page)
    game.hook("challenge-send").click()
    return page.evaluate("[shared.text, shared.url]")


def follow(game, link):
    game.page.wait_for_function("() => !window.isTraversing")  # or that would cancel the visit
    game.page.goto(link.replace("?", "?speed=instant&"))
    game.wait()
    assert game.page.url == f"{game.site}?speed=instant"


def test_a_challenge_and_its_answer(game, new_context, site):
    rules = PRESETS["american"]._replace(hand=3, name="<b>Ours</b>")
    mine = tagged(finished(begin(Setup(4, None, rules=rules), 14)), challenge=["from a file"])
    game.open(mine)
    expect(game.hook("comparison")).to_be_hidden()
    (_message, link), saved = send(game), game.saved_text
    follow(game, link)
    expect(game.hook("notice")).to_contain_text("sent from this device")
    assert game.saved_text == saved

    friend = Game(new_context().new_page(), site)
    follow(friend, link.replace("&", "&amp;") + "\xa0…")
    expect(friend.hook("notice")).to_contain_text("with these cards. Can you do better?")
    assert (friend.match.rules, friend.match.rounds[0].layout) == (rules, mine.rounds[0].layout)
    begun = friend.saved_text
    follow(friend, link[: link.index("&level")])
    expect(friend.hook("notice")).to_contain_text("“level” is missing. Your match is unchanged.")
    assert friend.saved_text == begun
    friend.reload()
    expect(friend.hook("to-beat")).to_contain_text("To beat: {}–{}".format(*match_result(mine)))
    friend.play_round()
    for size in ("small", "sideways"):
        friend.resize(size)
        expect(friend.hook("comparison")).to_be_in_viewport(ratio=1)
        expect(friend.hook("play-again")).to_be_in_viewport(ratio=1)

    message, answer = send(friend)
    assert message.startswith("My answer")
    follow(game, answer)
    for side in (game, friend):
        expect(side.hook("comparison")).to_contain_text("You and your friend are level!")
    assert game.match.id == mine.id

    game.hook("play-again").click()
    game.wait("your-turn")
    saved = game.saved_text
    follow(game, answer)
    expect(game.hook("comparison")).to_be_visible()
    expect(game.hook("comparison")).to_contain_text("You and your friend are level!")
    assert_comfortable(game.page)
    game.page.keyboard.press("Escape")
    expect(game.hook("comparison")).to_be_hidden()
    assert game.saved_text == saved

    follow(game, link)
    game.page.get_by_role("button", name="Play it anyway").click()
    game.expect_state("your-turn")
    assert (game.match.deal, game.moves) == (14, [])


def test_a_links_table_and_rules_last_one_match(game):
    own = Setup(3, 200, "easy", PRESETS["french"])
    game.open(begin(own), deal=7, players=4, level="expert", rules="pesten.")
    expect(game.page.get_by_label("Players")).to_have_value("4")
    game.hook("new-match").click()
    assert setup_of(game.match) == own

    game.open(deal=7, players=4, level="expert")
    game.page.get_by_label("Match", exact=True).select_option("50")
    assert setup_of(game.match) == own._replace(target=50)

    game.set_fragment("daily")
    game.hook("daily-play").click()
    game.choose_from_menu("Scoreboard")
    for fact, name in (("Rules", "Classic"), ("Level", "Clever")):
        expect(game.dialog.locator(f'dt:text-is("{fact}") + dd')).to_have_text(name)


def test_a_signed_challenge_names_its_sender_to_the_friend_alone(game, new_context, site):
    name = "<i>Léa</i>"
    page = game.open(finished(begin(Setup(2, None), 14))).page
    game.hook("challenge").click()
    game.dialog.get_by_text("Add my name and face").click()
    page.get_by_label("Name", exact=True).press_sequentially(name)
    assert_comfortable(page)
    game.dialog.get_by_role("button", name="Close").click()
    message, link = send(game)
    assert message.startswith(name)
    assert name.encode().hex() in link.partition("#")[2]

    friend = Game(new_context().new_page(), site)
    follow(friend, link)
    expect(friend.hook("to-beat")).to_contain_text(name)
    friend.play_round()
    friend.choose_from_menu("Statistics")
    expect(friend.page.locator("#friends")).to_contain_text(f"{name} 1 tie")
    assert_comfortable(friend.page)
