"""The states that crowd the table most. A scene stops at each of its own, and yields its name."""

from datetime import date

from playwright.sync_api import expect

from huit.engine.presets import CLASSIC, PRESETS
from huit.engine.record import write_record
from huit.engine.rules import Role, roles
from huit.engine.tags import Person
from huit.features.daily import deal as daily
from huit.play.result import Result
from huit.play.setup import Setup, begin
from tests.positions import challenged, dealt, finished, tagged

TO_BEAT = Result(128, 104, helped=True)
FRIEND = Person("0123abcd", "Marie-Madeleine Wolfgang", "panda")


def first_visit(game, _players, language):
    match = begin(Setup(), 1)  # a real one has a random deal
    game.store(welcome=match.id)
    game.open(match, lang=language)
    expect(game.hook("welcome")).to_be_visible()
    yield "welcome"


def hand_over(game, players, language):
    game.store(game=write_record(begin(Setup(players), 3)._replace(seats=("human",) * players)))
    game.page.goto(f"{game.site}?speed=instant&lang={language}")
    game.wait("hand-over")
    yield "hand-over"


def whole_round(game, players, language):
    effects = {"8": Role(wild=True), "T": Role(action="again"), "A": Role(action="reverse")}
    rules = CLASSIC._replace(call=True, roles=roles(effects))
    hands = ["TD TS TC TH 8D", "3S 4S 6S QS KS", "3C 4C 6C QC KC", "3H 4H 6H QH KH"]
    game.open(dealt(hands[:players], "5D", rules=rules, target=500), lang=language)
    expect(game.page.locator("#aside")).to_be_visible()
    yield "first tip"
    for card in ("TD", "TS", "TC"):
        game.card(card).click()
        expect(game.card(card)).to_have_count(0)
    expect(game.hook("call")).to_be_visible()
    yield "call"
    game.hook("hint").click()
    expect(game.hook("advice")).to_be_visible()
    yield "hint"
    game.card("8D").click()
    game.wait("choose-suit")
    yield "suit picker"
    game.page.keyboard.press("Escape")
    game.wait("your-turn")
    assert game.play_round() == "round-over"
    yield "round over"


def long_hand(game, players, language):
    """The last seat makes the person take 20 cards, then attacks again with a wild."""
    effects = {
        "2": Role(action="attack", attack=20),
        "8": Role(wild=True, action="attack", attack=12, stacks=True),
        "A": Role(action="reverse"),
    }
    between = [("4D", "6D"), ("7D", "9D")][: players - 2]
    others = [f"{one} {two} {one[0]}C {one[0]}H {one[0]}S {two[0]}S" for one, two in between]
    hands = ["3D 8H 3S 3C 3H KS", *others, "2D 8S QC QH QS KC"]
    first, second = (" ".join(cards[lap] for cards in between) for lap in (0, 1))
    moves = f"3D {first} 2D take {second} 8S:D"
    rules = CLASSIC._replace(roles=roles(effects))
    game.open(dealt(hands, "5D", rules=rules, moves=moves, target=None), lang=language)
    assert len(game.hand) == 25
    expect(game.hook("take")).to_be_visible()
    yield "attack"


def long_hand_shown(game, players, language):
    rules = CLASSIC._replace(roles=roles({"2": Role(action="attack", attack=12)}))
    hands = ["2D 3D", "3S 4S", "4D 4C", "6D 6C"][:players]
    moves = " ".join(["2D take", *(hand[:2] for hand in hands[2:]), "3D"])
    game.open(dealt(hands, "5D", rules=rules, moves=moves, target=500), lang=language)
    expect(game.hook("seat-1").locator("[data-card]")).to_have_count(14)
    yield "long hand shown"


def challenge_begun(game, players, language):
    game.open(challenged(begin(Setup(players, None), 12), TO_BEAT), lang=language)
    expect(game.hook("to-beat")).to_be_visible()
    yield "score to beat"
    game.open(challenged(begin(Setup(players, None), 12), TO_BEAT, FRIEND), lang=language)
    yield "signed score to beat"


def match_over(game, players, language):
    game.open(finished(begin(Setup(players, 100), 12)), lang=language)
    yield "match over"


def challenge_over(game, players, language):
    game.open(challenged(finished(begin(Setup(players, 100), 12)), TO_BEAT, FRIEND), lang=language)
    expect(game.hook("comparison")).to_be_visible()
    yield "challenge"


def daily_over(game, _players, language):
    """Played again, against a friend: the comparison with the most results."""
    day = date(2027, 3, 1)
    match = tagged(begin(daily.SETUP, daily.deal_of(day)), daily=day.isoformat(), replay=True)
    game.store(daily=write_record(challenged(finished(match), TO_BEAT, FRIEND)))
    game.store(playing="daily")
    game.open(finished(begin(daily.SETUP, 1)), lang=language)
    expect(game.hook("comparison").locator("strong")).to_have_count(4)
    yield "daily deal"


def several_cards(game, players, language):
    """The last seat lays a pair. Then the person holds four of a rank, which leave one card."""
    between = ["3S 4S 6S QS TS", "3C 4C 6C QC TC"][: players - 2]
    hands = ["7D 7S 7H 7C 4H", *between, "5H 5C 9S 9C TH"]
    moves = "draw " * (players - 1) + "5H+5C"
    game.open(dealt(hands, "5D", rules="blackjack", moves=moves), lang=language)
    yield "pair laid"
    game.open(dealt(hands, "5D", rules="blackjack"), lang=language)
    expect(game.hook("call")).to_be_visible()
    yield "call beside five cards"
    game.card("7D").click()
    game.wait("choose-more")
    game.card("7H").click()
    expect(game.page.locator("[data-chosen]")).to_have_count(2)
    yield "choose more"


def chance_to_catch(game, players, language):
    """The last seat has gone down to one card with an attack."""
    between = ["3S 4S", "3C 4C"][: players - 2]
    moves = "draw " * (players - 1) + "AD!"
    match = dealt(["AS 4H", *between, "AD 9C"], "5D", rules="contre-carte", moves=moves)
    game.open(match, lang=language)
    yield "catch"
    before = "".join(game.page.locator("#aside").all_text_contents())
    game.hook("catch").click()
    expect(game.page.locator("#aside")).not_to_have_text(before)
    yield "catch in vain"


def skip_to_pass_on(game, players, language):
    hands = ["AS 9H KC", *["7S 8S 9S", "7C 8C 9C"][: players - 2], "AD 9D TC"]
    moves = "draw " * (players - 1) + "AD"
    game.open(dealt(hands, "8D", rules="prsi", moves=moves), lang=language)
    expect(game.hook("wait")).to_be_visible()
    yield "wait"


def countdown(game, players, language):
    """The longest thing to tell: a hand emptied with four cards that attack."""
    rules = PRESETS["countdown"]
    game.store(tips="mixed countdown")
    hands = ["3D 4H 6H 7H", *["9D 4S 6S 7S", "TD 4C 6C 7C"][: players - 2], "2D 2S 2H 2C"]
    moves = " ".join(hand[:2] for hand in hands) + "+2S+2H+2C"
    game.open(dealt(hands, "5D", rules=rules, moves=moves, target=None), lang=language)
    yield "step down"
    game.open(begin(Setup(players, rules=rules), 3), lang=language)
    yield "long name of the rules"
