"""The review and practice, in the page."""

from playwright.sync_api import expect

from huit.engine.presets import PRESETS
from huit.play.setup import Setup, begin
from tests.browser.comfort import assert_comfortable
from tests.browser.driver import SIZES
from tests.features.review.played import carelessly_played
from tests.positions import finished, play_until


def cards_shown(page, seat):
    cards = page.locator(f'.review-seat[data-seat="{seat}"] [data-card]')
    return sorted(cards.evaluate_all("all => all.map(card => card.dataset.card)"))


def test_stepping_through_a_round_and_trying_it_again(game):
    match = play_until(begin(Setup(4, 500), 8), lambda m: len(m.rounds) == 3 and not m.state.turn)
    page = game.open(match).page
    saved = game.saved_text
    game.choose_from_menu("Review the round")
    expect(page.locator("#panel-title")).to_have_text("Review of round 2")
    expect(page.locator("#review-round option")).to_have_text(["The match", "Round 1", "Round 2"])
    page.select_option("#review-round", "0")
    dealt = match.rounds[0].layout.hands
    assert [cards_shown(page, seat) for seat in range(4)] == list(map(sorted, dealt))
    expect(page.locator("#review-practise")).to_be_disabled()

    page.locator("#review-slider").fill("3")
    expect(page.locator("#review-caption")).to_contain_text("Move 3 of")
    page.keyboard.press("End")
    expect(page.locator("#review-speech")).to_contain_text("the round and score")
    page.keyboard.press("Home")
    page.click("#review-next")
    page.keyboard.press("ArrowRight")
    page.click("#review-previous")
    expect(page.locator("#review-slider")).to_have_value("1")
    expect(page.locator("#review-speech")).to_contain_text("You ")
    expect(page.locator("#review-progress")).to_have_count(0)
    for size, scheme in zip(SIZES, ("light", "dark", "dark", "light"), strict=True):
        game.resize(size)
        page.emulate_media(color_scheme=scheme)
        assert_comfortable(page)

    page.click("#review-practise")
    expect(page.locator("#side-game")).to_contain_text("Practice")
    game.reload()
    assert sorted(game.hand) == sorted(dealt[0])
    assert game.play_round("practice") == "match-over"
    expect(game.hook("comparison")).to_contain_text("The same result as before.")
    expect(game.hook("next-round")).to_be_hidden()
    game.hook("play-again").click()
    game.expect_state("your-turn")
    assert game.saved_text == saved


def test_four_hands_fit_a_small_phone_held_sideways(game):
    page = game.open(finished(begin(Setup(4, None, rules=PRESETS["contre-carte"]), 8))).page
    page.set_viewport_size({"width": 568, "height": 320})
    game.choose_from_menu("Review the round")
    for seat in range(4):
        last_card = page.locator(f'.review-seat[data-seat="{seat}"] [data-card]').nth(7)
        expect(last_card).to_be_in_viewport(ratio=0.9)


def test_eight_hands_fit_a_small_phone_either_way_up(game):
    match = carelessly_played("grand-huit", None, ("human", *["classic"] * 7))
    page = game.open(match).page
    game.choose_from_menu("Review the round")
    for width, height in ((320, 568), (568, 320)):
        page.set_viewport_size({"width": width, "height": height})
        for seat in range(8):
            row = page.locator(f'.review-seat[data-seat="{seat}"]')
            expect(row.locator("[data-card]").nth(7)).to_be_in_viewport(ratio=0.9)
        expect(page.locator("#review-expert p")).to_be_in_viewport(ratio=0.9)
        assert_comfortable(page)


def test_the_moves_are_listed_only_while_the_screen_has_room_for_them(game):
    page = game.open(finished(begin(Setup(target=None), 5))).page
    game.resize("small")
    game.choose_from_menu("Review the round")
    expect(page.locator("#review-expert p").first).to_be_visible()
    moves = game.dialog.get_by_role("list", name="History")
    expect(moves).to_have_count(0)
    game.resize("desktop")
    expect(moves.get_by_role("button").first).to_be_visible()
    game.resize("sideways")
    expect(moves).to_have_count(0)


def test_the_analysis_can_be_stopped_resumed_and_closed(game):
    match = finished(begin(Setup(target=None), 5))._replace(seats=("human", "human"))
    page = game.open(match).page
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 60"))
    page.get_by_role("button", name="Review the round").click()
    expect(page.locator("#review-caption")).to_contain_text("Panda deals")
    page.click("#review-toggle")
    page.clock.run_for(5000)
    expect(page.locator("#review-expert")).to_contain_text("Analysis stopped.")
    expect(page.locator("#review-toggle")).to_be_focused()

    page.click("#review-toggle")
    expect(page.locator("#review-expert")).to_contain_text("studying")
    page.keyboard.press("Escape")
    expect(page.locator("#review-expert")).to_have_count(0)
    page.clock.run_for(5000)  # an analysis that went on would fail to draw
    assert game.state == "match-over"


def test_from_a_matchs_review_to_a_question_and_the_statistics_by_keyboard(game):
    page = game.open(carelessly_played()).page
    game.resize("small")
    game.hook("review").click()
    figure = game.hook("quality").get_attribute("data-quality")
    assert_comfortable(page)
    page.locator(".chance-pin").last.click()
    expect(page.locator(".review-verdict")).to_contain_text("in winning chances")
    game.hook("review-scope").select_option("none")
    game.hook("costliest").get_by_role("button").first.press("Enter")
    expect(page.locator("#review-next")).to_be_focused()
    game.hook("review-scope").focus()
    game.hook("review-scope").select_option("none")
    expect(game.hook("review-scope")).to_be_focused()

    game.hook("find-better").press("Enter")
    assert_comfortable(page)
    game.hook("question-give-up").press("Enter")
    expect(game.hook("question-answer")).to_be_in_viewport()
    expect(game.hook("question-next")).to_be_focused()
    assert_comfortable(page)

    game.reload()
    game.choose_from_menu("Statistics")
    expect(game.hook("quality-chart").locator("td")).to_have_text([figure])
    assert_comfortable(page)
    game.hook("try-mistakes").click()
    expect(game.hook("question-hand")).to_be_visible()
