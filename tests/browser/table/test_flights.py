"""Cards fly from where they lay to where they go, and none is left in the air."""

import pytest
from playwright.sync_api import expect

from huit.engine.moves import DRAW
from huit.engine.presets import CLASSIC
from huit.engine.round import legal_moves
from tests.positions import dealt, first_position

DIAMONDS = dealt(["2D 3D 4D 6D 7D", "KD QD JD TD 9D"], "5D")
STUCK = dealt(["9S TC", "KD 3D"], "5D", "2H 3H 4H")
ATTACKED = dealt(["2D KS 4H", "2S 7D 9S"], "5D", rules="american", moves="2D 2S")

# Where each flight begins and ends, and the moves that were saved as it left.
_WATCH = """() => {
    const {animate} = Element.prototype;
    window.flown = [];
    Element.prototype.animate = function (frames, timing) {
        const at = (frame) => {
            const still = animate.call(this, [frame, frame].map(({transform}) => ({transform})), 9);
            const {x, y, width} = this.getBoundingClientRect();
            still.cancel();
            return [x, y, width];
        };
        const [start, end] = [at(frames[0]), at(frames.at(-1))];
        const {moves} = JSON.parse(localStorage["huit-americain/game"]).rounds.at(-1);
        flown.push({part: this.classList[0], start, end, moves, text: this.textContent});
        return animate.call(this, frames, timing);
    };
}"""


def flights_after(game, control, state="your-turn"):
    game.page.evaluate(_WATCH)
    game.hook(control).click()
    game.wait(state)
    return game.page.evaluate("flown")


def spot(locator):
    box = locator.bounding_box()
    return [box["x"], box["y"], box["width"]]


def near(other):
    return pytest.approx(other, abs=1)


def expect_no_ghost(game):
    spare = game.page.locator(".stock-spare")
    expect(spare).to_have_css("opacity", "0")
    expect(spare).to_have_css("transform", "none")


@pytest.mark.parametrize(
    ("motion", "flown"), [("reduce", []), ("no-preference", ["card", "pile-card"])]
)
def test_a_card_travels_from_the_hand_to_the_pile_unless_motion_is_reduced(game, motion, flown):
    game.page.emulate_media(reduced_motion=motion)
    game.open(DIAMONDS, speed="slow")
    game.page.evaluate(
        """() => {
            const {animate} = Element.prototype;
            window.flown = [];
            Element.prototype.animate = function (...how) {
                if (this.querySelector("[data-face='2D']")) flown.push(this.classList[0]);
                return animate.apply(this, how);
            };
        }"""
    )
    game.card("2D").click()
    expect(game.hook("discard")).not_to_have_attribute("data-card", "5D")
    assert game.page.evaluate("flown") == flown


def test_a_move_undone_as_its_card_leaves_is_still_said_and_the_card_comes_back(game):
    game.open(DIAMONDS, speed="slow")
    game.card("2D").evaluate(
        """card => {
            card.click();
            card.dispatchEvent(new KeyboardEvent("keydown", {key: "z", bubbles: true}));
        }"""
    )
    game.wait("your-turn")
    assert (game.moves, "You play the 2 of diamonds." in game.spoken) == ([], True)
    game.card("2D").click()
    assert game.moves[0] == "2D"


def test_a_card_dragged_short_of_the_pile_slides_back(game):
    picture = game.open(DIAMONDS, speed="slow").card("3D").locator(".card-body")
    game.page.evaluate(_WATCH)
    game.card("3D").drag_to(game.hook("hint"))
    assert [flight["part"] for flight in game.page.evaluate("flown")] == ["card-body"]
    expect(picture).to_have_css("translate", "none")
    assert game.moves == []


def test_a_card_drawn_is_saved_then_leaves_face_down_for_its_place_in_the_hand(game):
    game.open(STUCK, speed="slow")
    back, card, *_turning = flights_after(game, "draw")
    stock = spot(game.hook("stock"))
    assert (back["part"], back["text"], back["moves"]) == ("stock-spare", "", "draw")
    assert (back["start"], card["start"][:2]) == (near(stock), near(stock[:2]))
    assert (card["part"], back["end"][:2]) == ("card", near(card["end"][:2]))
    expect(game.card("2H")).to_be_visible()
    expect_no_ghost(game)


@pytest.mark.browser_context_args(viewport={"width": 390, "height": 700})
def test_a_card_drawn_finds_its_place_from_piles_that_an_offer_has_shrunk(game):
    rules, moves = CLASSIC._replace(draws=None), "draw draw draw"
    stuck = dealt(["9S TC", "KD 3D"], "5D", "2H 3H 4H 6H", rules=rules, moves=moves)
    game.open(stuck, speed="slow")
    expect(game.page.locator("#table .centre")).to_have_css("translate", "0px -21.6px")
    back, card, *_turning = flights_after(game, "draw")
    assert back["end"][:2] == near(card["end"][:2])


def test_a_card_drawn_does_not_fly_if_motion_is_reduced(game):
    game.page.emulate_media(reduced_motion="reduce")
    assert flights_after(game.open(STUCK, speed="slow"), "draw") == []


def test_cards_taken_leave_from_the_stock(game):
    flights = flights_after(game.open(ATTACKED, speed="slow"), "take")
    starts = [flight["start"][:2] for flight in flights if flight["part"] == "card"]
    assert starts[:4] == [near(spot(game.hook("stock"))[:2])] * 4
    expect_no_ghost(game)


def test_a_draw_from_an_empty_stock_begins_with_the_pile_going_there(game):
    empty = first_position(lambda state: not state.stock and legal_moves(state) == (DRAW,))
    game.open(empty, speed="slow")
    pile, stock = spot(game.hook("discard")), spot(game.hook("stock"))
    back, pack, card, *_others = flights_after(game, "draw")
    assert [it["part"] for it in (back, pack, card)] == ["stock-spare", "stock", "card"]
    assert (back["start"], back["end"], pack["start"]) == (near(pile), near(stock), near(pile))
    expect_no_ghost(game)


@pytest.mark.parametrize(
    "interruption",
    [
        "draw.dispatchEvent(new KeyboardEvent('keydown', {key: 'z', bubbles: true}))",
        "document.querySelector('[data-testid=new-match]').click()",
    ],
    ids=["undo", "new match"],
)
def test_a_draw_overtaken_as_its_card_leaves_is_called_back(game, interruption):
    game.open(dealt(["2D 9S TC", "KD 3D 4D"], "5D", "2H", rules="french"), speed="slow")
    game.hook("draw").evaluate(f"draw => {{ draw.focus(); draw.click(); {interruption} }}")
    game.wait("your-turn")
    assert (game.moves, sorted(game.hand)) == ([], sorted(game.match.state.hands[0]))
    expect_no_ghost(game)


def test_no_card_leaves_once_another_tab_has_the_match(game):
    game.open(STUCK, speed="slow")
    game.page.evaluate("localStorage['huit-americain/owner'] = 'another tab'")
    assert (flights_after(game, "draw", "elsewhere"), game.moves) == ([], [])


def test_a_card_drawn_by_key_takes_the_focus_if_it_can_be_played(game):
    game.open(dealt(["9S TC", "KD 3D"], "5D", "2D"), speed="slow")
    game.page.keyboard.press("d")
    expect(game.card("2D")).to_be_focused()
