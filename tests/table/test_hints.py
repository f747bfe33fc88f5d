"""A hint's words, and the clues that it leads to."""

import pytest

from huit.engine.moves import parse_move
from huit.players import SURE
from huit.players.advice import Advice, advise
from huit.players.reasons import NO_REASON, Reason
from huit.players.work import finish
from huit.table.hints import chance_badge, hint_text
from huit.table.knowledge import knowledge
from tests.nodes import elements, having, only, plain
from tests.players.tables import to_move
from tests.positions import dealt
from tests.tab import Tab

NAMES = ["Ann", "Bob"]


@pytest.mark.parametrize(
    ("move", "other", "said"),
    [
        ("4D", "KD", "Play the 4 of diamonds rather than the king of diamonds."),
        ("8D:C", "8S:H", "Play the 8 of diamonds and ask for clubs rather than hearts."),
        ("8D:C", "4D", "Play the 8 of diamonds rather than the 4 of diamonds, and ask for clubs."),
        ("4D", "4D+4S", "Play the 4 of diamonds alone."),
        ("4D+4S", "4S+4D", "Play the 4 of diamonds and the 4 of spades, in that order."),
        ("4D", "draw", "Play the 4 of diamonds."),
        ("draw", "8D:C", "Draw rather than play the 8 of diamonds."),
    ],
)
def test_a_hint_names_the_move_that_it_is_preferred_to(move, other, said):
    advice = Advice(parse_move(move), NO_REASON, 5000, parse_move(other))
    hint = hint_text(advice, NAMES)
    assert plain(hint) == f"{said} It makes little difference."
    assert hint.attributes["data-reason"] == "none"


@pytest.mark.parametrize(
    ("reason", "cost", "said"),
    [
        (NO_REASON, 99, "It makes little difference."),
        (NO_REASON, 100, "It is a little better."),
        (NO_REASON, 300, "This choice matters."),
        (Reason("sheds-points", count=10), 299, "It gets rid of 10 points."),
        (Reason("sheds-points", count=10), 300, "This choice matters."),
        (Reason("keeps-wild"), 1100, "It saves the wild card for later."),
        (
            Reason("opponent-drew-on-suit", 1, "C", 1),
            0,
            "Bob drew on clubs, and has only one card left.",
        ),
        (
            Reason("longest-suit", suit="D", count=2, card="8D"),
            0,
            "Wild cards aside, it leaves 2 cards in diamonds, and no suit has more.",
        ),
    ],
)
def test_a_hint_gives_a_reason_or_says_whether_it_matters_but_never_both(reason, cost, said):
    advice = Advice(parse_move("KD"), reason, 5000, parse_move("draw"), cost)
    assert plain(hint_text(advice, NAMES)) == f"Play the king of diamonds. {said}"


@pytest.mark.parametrize(
    ("chance", "shown"), [(0, 0), (1, 1), (6249, 62), (6250, 63), (SURE - 1, 99), (SURE, 100)]
)
def test_a_chance_is_shown_as_certain_only_if_it_is(chance, shown):
    badge = chance_badge(chance)
    assert badge.attributes["data-chance"] == str(shown)
    assert plain(badge) == f"Win chance: {shown}%"


@pytest.mark.parametrize("players", [2, 5, 8])
def test_the_chance_is_shown_and_said_with_the_hint_and_goes_with_it(players):
    tab = Tab(address=f"?deal=7&players={players}", speed="instant")
    tab.wait()
    assert not having(tab.page, data_testid="chance")
    tab.press("hint")
    tab.wait()
    hint = tab.device.scene.hint
    assert abs(int(tab.find("chance").attributes["data-chance"]) - hint.chance / 100) < 1
    assert tab.text("speech").endswith(f"{tab.text('advice')} {tab.text('chance')}")
    tab.make(hint.move)
    tab.wait()
    assert not having(tab.page, data_testid="chance")


def test_a_child_is_shown_no_figure():
    tab = Tab(match=dealt(["7H 4S 4H", "2C 3C 4C"], "KH"), child="on")
    tab.wait()
    tab.press("hint")
    tab.wait()
    assert tab.text("advice")
    assert not having(tab.page, data_testid="chance")


@pytest.mark.parametrize(
    ("rules", "hands", "moves", "said"),
    [
        ("countdown", ["7D", "3H"], "", "Play the 7 of diamonds. It brings the count down to 7."),
        ("prsi", ["AD 7S 8S", "KH 7C 8C"], "AD", "Wait for your next turn. It is the only move."),
        (
            "pesten-plus",
            ["4D 5S", "3H 6C"],
            "4D",
            "Catch the missed call. Ann will have to take 5 cards.",
        ),
    ],
)
def test_a_hint_under_the_later_terms(rules, hands, moves, said):
    advice = finish(advise(to_move(dealt(hands, "9D", rules=rules, moves=moves))))
    assert plain(hint_text(advice, NAMES)) == said


def test_the_clues_under_forced_draws():
    match = dealt(["7H 4S 3H 2H 8S", "2C 3C 4C 5C 6D"], "KH", "7C 9C", moves="7H draw 7C 8S:C 4C")
    clues = knowledge(to_move(match), NAMES)
    assert plain(only(clues, data_seat="1")) == "Bob 4 cardsNo hearts"
    unseen = [plain(tile) for tile in elements(clues) if "data-unseen" in tile.attributes]
    assert unseen == ["clubs10", "diamonds12", "hearts8", "spades11", "Wild cards3"]
    assert "probably" not in plain(clues)


def test_a_free_draw_is_only_a_guess_and_a_card_taken_since_is_allowed_for():
    hands = ["4H 2H 5S", "3C 4C 6D"]
    match = dealt(hands, "KH", "9C", rules="french", moves="4H draw pass 2H! take")
    clues = knowledge(to_move(match), NAMES)
    assert "probably" in plain(clues)
    assert "hearts: 2 at most" in plain(only(clues, data_seat="1"))
    assert "7" in plain(only(clues, data_unseen="attacks"))


def test_the_clues_are_only_reached_through_a_hint_which_counts_as_help():
    tab = Tab(match=dealt(["7H 4S 4H", "2C 3C 4C"], "KH"))
    tab.wait()
    assert not having(tab.page, data_testid="known")
    tab.press("Hint")
    tab.wait()
    tab.press("Clues")
    assert "Bruno 3 cards" in tab.text("knowledge")
    assert tab.session.match.tags.helped
    tab.press("Close")
    tab.touch("7H")
    tab.wait()
    assert not having(tab.page, data_testid="known")
