"""The journey, in the page."""

from playwright.sync_api import expect

from huit.engine.record import read_record


def test_a_stage_is_played_beside_the_match_through_a_reload_and_a_win_opens_the_next(game):
    def attempt():
        return read_record(game.page.evaluate("localStorage['huit-americain/journey']"))

    game.open(deal=4217).resize("small")
    saved = game.saved_text
    game.set_fragment("journey")
    expect(game.hook("stage").first).to_have_attribute("data-stage", "open")
    expect(game.hook("stage").nth(1)).to_have_attribute("data-stage", "locked")
    game.hook("stage-play").click()
    game.wait("your-turn")
    dealt = attempt()
    game.reload()
    assert sorted(game.hand) == sorted(dealt.state.hands[0])

    game.play_match("journey")
    while attempt().winner != 0:
        game.hook("play-again").click()
        game.wait("your-turn")
        game.play_match("journey")
    expect(game.hook("prize")).to_be_in_viewport()
    game.choose_from_menu("The journey")
    expect(game.hook("stage").first).to_have_attribute("data-stage", "won")
    expect(game.hook("stage").nth(1)).to_have_attribute("data-stage", "open")
    game.hook("stage-play").click()
    expect(game.page.locator("#side-game")).to_contain_text("Stage 2")
    game.page.click("#leave-side")
    assert game.saved_text == saved
