"""Several people at one device: the hand-over between them, and open hands."""

import json
import re

import pytest
from playwright.sync_api import expect

from huit.engine.presets import CLASSIC
from huit.engine.record import write_record
from huit.engine.rules import Role, roles
from huit.engine.view import view_of
from huit.kit.card_names import card_name
from huit.players import classic
from tests.browser.axe import violations
from tests.browser.driver import AT_REST, SAVE
from tests.browser.geometry import faults
from tests.browser.table.test_overlaps import LONG, SHOW_NOTICES
from tests.browser.table.test_touch import double_tap
from tests.positions import dealt, finished, tagged

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
PEOPLE = [("Léa", "fox"), ("Marie-Charlotte", "unicorn"), ("<b>Papi</b>", "lion"), ("", "frog")]
ATTACKS = CLASSIC._replace(roles=roles({"2": Role(action="attack", attack=20)}))
LONG_HANDS = ["2D 3D 3S 3C 3H", "4S 4C 4H 5S 5C", "6D 6S 6C 6H KS", "7D 7S 7C 7H QH"]

# A state is only new once the save has changed.
HAS_MOVED_ON = """([key, before]) =>
    localStorage.getItem(key) !== before && document.body.dataset.state !== "waiting"
"""


def together(match, computers=(), **tags):
    seats = tuple("classic" if n in computers else "human" for n in range(len(match.seats)))
    people = [
        None if n in computers else {"id": face, "name": name, "face": face}
        for n, (name, face) in enumerate(PEOPLE[: len(seats)])
    ]
    return tagged(match._replace(seats=seats), people=people, **tags)


def sit_down(game, match, speed="instant", language="en"):
    game.store(game=write_record(match))
    game.page.goto(f"{game.site}?speed={speed}&lang={language}")
    return game.wait("hand-over", *AT_REST)


def assert_hidden(game, seats):
    html, hands = game.page.content(), game.match.state.hands
    for card in (card for seat in seats for card in hands[seat]):
        assert not re.search(f'"{card}"|{card_name(card)}', html, re.IGNORECASE), card


def play_out(game, reveal, make):
    """Play everyone's seat as the classic player would. Returns who was handed the device."""
    handed = []
    while (state := game.wait("hand-over", *AT_REST)) != "match-over":
        before, match = game.saved_text, game.match
        turn, seats = match.state.turn, range(len(match.seats))
        if state == "hand-over":
            assert game.hand == []
            assert_hidden(game, seats)
            face = game.page.locator(".invitation .portrait")
            expect(face).to_have_attribute("data-portrait", PEOPLE[turn][1])
            handed.append(turn)
            reveal()
            game.wait("your-turn")
        assert sorted(game.hand) == sorted(match.state.hands[turn])
        shown = [n for n in seats if match.tags.open_hands and match.seats[n] == "human"]
        assert_hidden(game, set(seats) - {turn, *shown})
        make(classic.choose(view_of(match, turn)))
        game.page.wait_for_function(HAS_MOVED_ON, arg=[SAVE, before])
    return handed


@pytest.mark.browser_context_args(**PHONE)
def test_two_people_by_touch(game):
    game.by_touch = True
    match = together(dealt(["7D 9C", "KS QH"], "5D", "9D 4H", target=None))
    sit_down(game, match)
    assert play_out(game, game.hook("reveal").tap, game.make) == [0, 1, 0]
    assert game.match.rounds == finished(match).rounds


def test_four_people_by_keyboard(game):
    keys = game.page.keyboard

    def reveal():
        expect(game.hook("reveal")).to_be_focused()
        keys.press("Enter")

    def make(move):
        expect(game.hook("hand").locator(":focus")).to_have_count(1)
        while game.page.evaluate("document.activeElement.dataset.card") != move.card:
            keys.press("ArrowRight")
        keys.press("Space")

    sit_down(game, together(dealt(["7D QS", "9D 3C", "KD 4C", "QD 6C"], "5D", target=None)))
    assert play_out(game, reveal, make) == [0, 1, 2, 3, 0]
    expect(game.page.locator("#outcome")).to_contain_text("Léa wins the match")


@pytest.mark.parametrize(("is_open", "handed"), [(False, [0, 2, 0, 2, 0]), (True, [])])
def test_people_and_a_computer(game, is_open, handed):
    hands = ["7D 6D 3D", "9D 3C 4S", "KD QD JH"]
    match = together(dealt(hands, "5D", "4D", target=None), computers=[1], open_hands=is_open)
    sit_down(game, match)
    assert play_out(game, game.hook("reveal").click, game.make) == handed
    assert game.match.rounds == finished(match).rounds


def test_a_deal_and_a_reload_both_lead_to_a_hand_over(game):
    game.page.goto(f"{game.site}?speed=fast&deal=1&seats=expert,human,human")
    assert game.wait("hand-over", *AT_REST) == "hand-over"
    game.hook("reveal").click()
    game.wait("your-turn")
    game.page.reload()
    assert game.wait("hand-over", *AT_REST) == "hand-over"
    assert game.hand == []
    assert_hidden(game, range(3))


@pytest.mark.browser_context_args(**PHONE)
@pytest.mark.parametrize("speed", ["instant", "normal"])
def test_nothing_done_twice_shows_a_hand_or_plays_from_it(game, speed):
    keys = game.page.keyboard
    sit_down(game, together(dealt(["7D 6D 3D 8D", "9D KD QD 4D"], "5D")), speed)

    def tap_twice(control):
        double_tap(game, control, gap=0.3)

    def strike_twice(control):
        control.focus()
        keys.press("Enter")
        keys.press("Enter")

    def hold_down(control):
        control.focus()
        keys.down("Enter")
        game.wait("hand-over" if game.moves != made else "your-turn")
        keys.down("Enter")
        keys.up("Enter")

    def click_twice(control):
        control.dblclick()

    made = []
    for twice, card in [
        (tap_twice, "7D"),
        (strike_twice, "9D"),
        (hold_down, "6D"),
        (click_twice, "KD"),
    ]:
        twice(game.hook("reveal"))
        game.wait("your-turn")
        assert game.moves == made
        twice(game.card(card))
        game.wait("hand-over")
        made.append(card)
        assert (game.moves, game.hand) == (made, [])
    # Only the suits lie where the button will be.
    game.hook("reveal").tap()
    game.wait("your-turn")
    game.card("8D").tap()
    game.wait("choose-suit")
    tap_twice(game.hook("suit-picker").locator('[data-suit="D"]'))
    game.wait("hand-over")
    assert game.hand == []


@pytest.mark.parametrize("handed", ["right", "left"])
def test_the_hand_over_fits_and_its_button_is_clear_of_the_cards(game, handed):
    game.store(settings=json.dumps({"handed": handed}))
    hands = ["7D QS 3S", "9D 3C 4S", "KS 4C 6S", "QD 6C 7C"]
    moves = "7D 9D draw draw draw pass QD QS"
    sit_down(game, together(dealt(hands, "5D", "3H 4H 6H", moves=moves)), language="fr")
    assert violations(game.page) == []
    assert faults(game.page) == {}
    game.page.evaluate(SHOW_NOTICES, [LONG])
    assert faults(game.page) == {}
    game.page.evaluate(SHOW_NOTICES, [])
    # With the table back in sight, the button lies on nothing but the talk.
    game.page.evaluate("""() => {
        table.removeAttribute("data-handing");
        for (const part of table.querySelectorAll(".invitation *, .recap, .talk")) {
            part.style.visibility = "hidden";
        }
    }""")
    assert faults(game.page) == {}


@pytest.mark.parametrize(("players", "size"), [(2, "normal"), (3, "large"), (4, "normal")])
def test_open_hands_show_every_card(game, players, size):
    game.store(settings=json.dumps({"print": size}))
    match = dealt(LONG_HANDS[:players], "5D", rules=ATTACKS, moves="2D take")
    assert sit_down(game, together(match, open_hands=True), language="fr") == "your-turn"
    expect(game.hook("seat-1").locator("[data-card]")).to_have_count(25)
    assert violations(game.page) == []
    assert faults(game.page) == {}


def test_the_end_of_a_match_fits_with_faces_and_names(game):
    match = dealt(["7D QS", "9D 9C", "KD 4C", "QD 6C"], "5D", "3H 4H 6H", target=None)
    sit_down(game, together(finished(match)), language="fr")
    expect(game.page.locator(".podium .portrait:visible")).to_have_count(4)
    assert violations(game.page) == []
    assert faults(game.page) == {}
