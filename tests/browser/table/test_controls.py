import pytest
from playwright.sync_api import expect

from huit.engine.moves import DRAW
from huit.engine.round import legal_moves
from tests.positions import blocked_match, dealt, first_position

HANDS = ["AS 7D 8S TC QH 2C 9C", "3H 4H KD 5C 6C JS 2S"]


def test_the_table_shows_the_position_and_hides_the_other_hands(game):
    game.open(dealt(HANDS, "5D"))
    assert game.hand == ["AS", "QH", "2C", "9C", "TC", "7D", "8S"]
    bright = game.hook("hand").locator('[aria-disabled="false"]')
    assert bright.evaluate_all("all => all.map(card => card.dataset.card)") == ["7D", "8S"]
    expect(game.hook("discard")).to_have_attribute("data-card", "5D")
    expect(game.hook("suit")).to_have_attribute("data-suit", "D")
    expect(game.hook("seat-1")).to_have_attribute("data-count", "7")
    expect(game.hook("seat-1")).to_contain_text("dealer")
    expect(game.hook("seat-2")).to_have_count(0)
    expect(game.hook("stock").locator(".count")).to_have_text("37")
    expect(game.hook("pass")).to_be_hidden()
    table = game.page.locator("main").inner_html()
    assert not [card for card in HANDS[1].split() if f'"{card}"' in table]


def test_what_cannot_be_done_says_why(game):
    game.open(dealt(HANDS, "5D"))
    game.card("QH").click(force=True)
    expect(game.page.locator("#aside")).to_have_text(
        "Not that one: you need diamonds, a 5 or an 8."
    )
    game.hook("stock").click(force=True)
    expect(game.page.locator("#aside")).to_contain_text("You have a card to play")
    assert game.moves == []


def test_an_eight_can_be_cancelled_three_ways_then_played(game):
    game.open(dealt(HANDS, "5D", "KH QS"))
    cancel = game.hook("suit-picker").get_by_role("button", name="Cancel")
    for way_back in (cancel.click, lambda: game.page.keyboard.press("Escape"), game.reload):
        game.card("8S").click()
        game.expect_state("choose-suit")
        expect(game.hook("suit-picker").locator("button[data-suit]")).to_have_count(4)
        way_back()
        game.expect_state("your-turn")
        assert ("8S" in game.hand, game.moves) == (True, [])
    game.card("8S").click()
    game.hook("suit-picker").locator('[data-suit="C"]').click()
    game.wait("your-turn")
    assert game.moves == ["8S:C", "6C"]


def test_an_opponents_eight_shows_the_suit_named(game):
    game.open(dealt(["7D 2S 3S", "8S 4H KH"], "5D"), lang="fr")
    game.card("7D").click()
    expect(game.page.locator("#line")).to_have_text("Gaston pose le 8 de pique et demande cœur.")
    expect(game.hook("suit")).to_have_attribute("data-suit", "H")
    expect(game.hook("suit")).to_contain_text("Demandé")


def test_three_draws_then_a_pass(game):
    game.open(dealt(["9S TS", "KD 3D"], "5D", "2H 3H 4H"))
    for left, control in ((3, "stock"), (2, "draw"), (1, "stock")):
        expect(game.hook("draw")).to_contain_text(f"{left} draw")
        expect(game.hook("pass")).to_be_hidden()
        game.hook(control).click()
    game.hook("pass").click()
    game.wait("your-turn")
    assert game.moves == ["draw", "draw", "draw", "pass", "KD"]


def test_an_empty_stock_offers_a_reshuffle(game):
    game.open(first_position(lambda state: not state.stock and legal_moves(state) == (DRAW,)))
    expect(game.hook("stock")).to_contain_text("Shuffle")
    game.hook("stock").click()
    expect(game.hook("stock")).not_to_contain_text("Shuffle")
    assert game.match.state.reshuffles == 1


def test_a_round_ends_with_every_hand_face_up_and_added(game):
    game.open(dealt(["7D", "8S", "KH", "AC"], "5D"))
    game.card("7D").click()
    game.wait("round-over")
    expect(game.hook("seat-1").locator('[data-card="8S"]')).to_be_visible()
    expect(game.hook("seat-1")).to_contain_text("= 50")
    expect(game.page.locator("#chair-0")).to_contain_text("+61 points")
    game.page.locator("#chair-0-badge").click()
    expect(game.hook("scoreboard")).to_contain_text("39 to go")
    game.page.keyboard.press("Escape")
    game.hook("next-round").click()
    game.wait()
    assert len(game.match.rounds) == 2


def test_a_blocked_round_says_why_it_ended(game):
    game.open(blocked_match())
    expect(game.page.locator("#outcome")).to_contain_text("Nobody could play or draw")
    expect(game.hook("scoreboard")).to_contain_text("Nobody could play or draw")


def test_winning_the_match_is_celebrated_and_leads_to_another(game):
    game.open(dealt(["7D", "8S"], "5D", target=50))
    game.card("7D").click()
    game.wait("match-over")
    expect(game.page.get_by_role("heading", name="You win the match!")).to_be_visible()
    game.hook("play-again").click()
    game.wait("your-turn")
    assert (game.match.target, game.moves) == (50, [])


@pytest.mark.parametrize(
    ("label", "value", "players", "target"),
    [("Players", "4", 4, 100), ("Match", "single", 2, None)],
)
def test_the_toolbar_starts_a_match_at_once_and_offers_the_old_one_back(
    game, label, value, players, target
):
    game.open(dealt(HANDS, "5D", moves="7D KD"))
    before = game.match
    game.page.get_by_label(label, exact=True).select_option(value)
    assert (len(game.match.seats), game.match.target, game.moves) == (players, target, [])
    game.hook("notice").get_by_role("button", name="Undo").click()
    assert game.match == before
    expect(game.page.locator("#players")).to_have_value("2")
    expect(game.page.locator("#target")).to_have_value("100")
    expect(game.hook("notice")).to_be_hidden()


def test_the_level_is_chosen_in_the_menu_and_remembered(game):
    game.open()
    game.choose_from_menu("New match")
    game.dialog.get_by_role("radio", name="Easy").click()
    game.hook("deal").click()
    game.reload()
    game.page.get_by_role("button", name="New match").click()
    assert game.match.seats == ("human", "easy")


def test_a_hint_marks_a_card_and_undo_takes_the_move_back(game):
    game.open(dealt(HANDS, "5D"))
    game.hook("hint").click()
    hinted = game.hook("hand").locator("[data-hinted]")
    expect(hinted).to_have_attribute("aria-disabled", "false")
    assert game.spoken[-1].startswith("Play the ")
    game.card("7D").click()
    game.wait()
    expect(hinted).to_have_count(0)
    game.choose_from_menu("Undo my move")
    assert (game.moves, game.match.tags.helped, len(game.hand)) == ([], True, 7)


def test_a_hint_for_a_wild_marks_its_suit_too(game):
    game.open(dealt(["8S 2H 3H", "KD 3C 4C"], "5D"))
    game.hook("hint").click()
    expect(game.page.locator("#aside")).to_contain_text("ask for hearts")
    game.card("8S").click()
    expect(game.hook("suit-picker").locator("[data-hinted]")).to_have_attribute("data-suit", "H")


def test_an_attack_is_shown_survives_a_reload_and_is_taken(game):
    game.open(dealt(["2D KS 4H", "2S 7D 9S"], "5D", rules="american"))
    game.card("2D").click()
    expect(game.hook("suit")).to_contain_text("+4")
    game.reload()
    expect(game.hook("take")).to_contain_text("4 cards")
    expect(game.hook("draw")).to_be_hidden()
    game.hook("take").click()
    game.wait()
    assert (len(game.hand), game.moves[:3]) == (6, ["2D", "2S", "take"])


def test_the_direction_a_skip_and_a_forgotten_call_are_shown(game):
    game.open(dealt(["AD KD", "3C 4C", "JD 9D"], "5D", "3S 4S", rules="family"))
    expect(game.page.locator("#aside")).to_contain_text("Press “Last card!” before you play")
    game.card("AD").click()
    game.wait()
    assert {"You forgot to call “Last card!” and draw 2 cards.", "Bruno misses a turn."} <= set(
        game.spoken
    )
    expect(game.hook("suit")).to_have_attribute("data-direction", "-1")
    expect(game.page.locator("#chair-2-word")).to_have_text("Skipped!")
    expect(game.hook("call")).to_be_hidden()
