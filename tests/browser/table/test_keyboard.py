import pytest
from playwright.sync_api import expect

from huit.engine.cards import SUITS
from huit.engine.view import view_of
from huit.players import classic
from tests.browser.driver import MENU
from tests.menu import menu_path
from tests.positions import dealt

HANDS = ["AS 7D 8S TC QH 2C 9C", "3H 4H KD 5C 6C JS 2S"]
KEYS = {"draw": "d", "pass": "p", "take": "t"}


def focused(game):
    """What has the focus, which must be something that shows it."""
    name, is_visible = game.page.evaluate(
        """() => {
            const held = document.activeElement;
            const ring = getComputedStyle(held.matches(".card") ? held.firstElementChild : held);
            const shows = held.checkVisibility() && ring.outlineStyle !== "none";
            return [held.dataset.card || held.id || held.textContent, shows];
        }"""
    )
    assert is_visible, name
    return name


def type_move(game, move):
    press = game.page.keyboard.press
    if move.call:
        press("c")
    if not move.card:
        press(KEYS[move.kind])
        return
    press("Home")
    for _ in range(game.hand.index(move.card)):
        press("ArrowRight")
    assert focused(game) == move.card
    press("Enter")
    if move.suit:
        assert focused(game).startswith("Clubs")
        press(str(SUITS.index(move.suit) + 1))


@pytest.mark.parametrize("rules", ["classic", "french"])
def test_a_whole_match_by_keyboard_alone(game, rules):
    game.open(deal=21, players=3, rules=rules)
    game.page.keyboard.press("Home")
    while (state := game.wait()) != "match-over":
        held = focused(game)
        if state == "round-over":
            assert held == "next-round"
            game.page.keyboard.press("Enter")
        else:
            type_move(game, classic.choose(view_of(game.match, 0)))
    assert (focused(game), game.match.winner is None) == ("play-again", False)


def test_keys_say_the_table_again(game):
    game.open(dealt(["7D 8S 2C", "3H 4H KD"], "5D"))
    for key in "lmos":
        game.page.keyboard.press(key)
    assert game.spoken[-4:] == [
        "Top card: 5 of diamonds. Suit to follow: diamonds.",
        "Your hand, 3 cards: 2 of clubs; 7 of diamonds, playable; 8 of spades, playable.",
        "Bruno: 3 cards. Stock: 45 cards.",
        "You: 0 points. Bruno: 0 points.",
    ]


def test_the_focus_comes_back_from_dialogs_and_from_a_cancelled_eight(game):
    press = game.open(dealt(HANDS, "5D", moves="7D KD")).page.keyboard.press
    press("End")
    for key, text in (("?", "Ask for a hint"), ("h", "Bruno plays the king of diamonds.")):
        press(key)
        expect(game.page.locator("#panel")).to_contain_text(text)
        press("Escape")
        assert focused(game) == "8S"
    press("Enter")
    press("Escape")
    assert focused(game) == "8S"


def test_every_entry_of_the_menu_opens_and_closes_by_keyboard(game):
    page = game.open(dealt(["7D", "8S"], "5D", moves="7D")).page
    for label, name in MENU.items():
        page.locator("#menu-button").press("Enter")
        for step in menu_path(label):
            game.dialog.get_by_role("button", name=step).press("Enter")
        game.expect_dialog(name)
        assert page.evaluate("!!document.activeElement.closest('dialog[open]')"), name
        page.keyboard.press("Escape")
        expect(page.locator("dialog[open]")).to_have_count(0)
        expect(page.locator("#table :focus")).to_have_count(1)


def test_the_keys_work_after_a_dialog_opened_from_the_toolbar(game):
    page = game.open(dealt(["9S TS", "KD 3D"], "5D", "2H 3H 4H")).page
    ways = {
        "Menu": lambda: page.keyboard.press("Escape"),
        "Help": page.locator("#panel-close").click,
        "Scores": lambda: page.evaluate("history.back()"),
    }
    for draws, (tool, close) in enumerate(ways.items(), start=1):
        page.locator("#toolbar").get_by_role("button", name=tool).click()
        close()
        expect(game.dialog).to_have_count(0)
        page.keyboard.press("d")
        assert game.moves == ["draw"] * draws


@pytest.mark.parametrize(("name", "chosen"), [("players", "3"), ("target", "single")])
def test_a_key_on_a_closed_list_opens_it_and_only_a_choice_deals(game, name, chosen):
    page = game.open(dealt(HANDS, "5D", moves="7D KD", target=100)).page
    box, match = page.locator(f"#{name}"), game.match
    for key in ("ArrowDown", "ArrowRight", "ArrowUp", "End", "Home", "PageDown", chosen[0]):
        box.press(key)
        expect(page.locator("select:open")).to_have_count(1)
        page.keyboard.press("Escape")
        expect(page.locator("select:open")).to_have_count(0)
        assert game.match == match, key
    box.press("ArrowDown")
    expect(page.locator("select:open")).to_have_count(1)
    page.keyboard.press("ArrowDown")
    assert game.match == match
    page.keyboard.press("Enter")
    expect(game.hook("notice")).to_contain_text("A new match has started")
    expect(box).to_have_value(chosen)


@pytest.mark.parametrize(("drawn", "lands_on"), [("KD", "KD"), ("KS", "pass")])
def test_after_a_free_draw_the_focus_goes_only_to_the_card_drawn(game, drawn, lands_on):
    game.open(dealt(["7D 2S 3S", "KH 3C 4C"], "5D", drawn, rules="family"))
    game.hook("draw").press("Enter")
    assert focused(game) == lands_on


def test_letters_do_nothing_away_from_the_table_and_a_held_key_plays_once(game):
    keyboard = game.open(dealt(["9S TS", "KD 3D"], "5D", "2H 3H 4H")).page.keyboard
    game.page.locator("#menu-button").press("d")
    assert game.moves == []
    game.hook("draw").focus()
    for _ in range(3):
        keyboard.down("Enter")
    keyboard.up("Enter")
    assert game.moves == ["draw"]


def test_letters_go_by_their_place_on_a_cyrillic_keyboard(game):
    game.open(dealt(["9S TS", "KD 3D"], "5D", "2H 3H 4H"))
    browser = game.page.context.new_cdp_session(game.page)
    for key, code in (("\u0432", "KeyD"), ("\u042c", "KeyM")):  # the second is a capital
        for kind in ("keyDown", "keyUp"):
            browser.send("Input.dispatchKeyEvent", {"type": kind, "key": key, "code": code})
    assert game.moves == ["draw"]
    assert game.spoken[-1].startswith("Your hand, 3 cards")


def test_after_a_control_off_the_table_the_keys_reach_the_hand(game):
    page = game.open(dealt(HANDS, "5D", moves="7D KD", target=None)).page

    def pick(label, value):
        page.get_by_label(label, exact=True).focus()
        page.get_by_label(label, exact=True).select_option(value)

    def play_again():
        game.play_match()
        game.hook("play-again").click()

    controls = {
        "undo": lambda: game.choose_from_menu("Undo my move"),
        "play again": play_again,
        "players": lambda: pick("Players", "3"),
        "match": lambda: pick("Match", "200"),
        "toolbar": game.hook("new-match").click,
        "menu": game.deal_from_menu,
        "mute": game.hook("mute").click,
    }
    for name, use in controls.items():
        use()
        game.wait("your-turn")
        match = game.match.id
        expect(game.hook("hand").locator(":focus"), name).to_have_count(1)
        page.keyboard.press("Home")
        page.keyboard.press("ArrowLeft")
        assert focused(game) == game.hand[-1], name
        page.keyboard.press("Enter")
        page.keyboard.press("Escape")  # the deal is random: that card may have been an eight
        game.wait()
        assert game.match.id == match, name
