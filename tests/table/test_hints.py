"""A hint's words, and the clues that it leads to."""

import pytest

from huit.engine.moves import parse_move
from huit.players.advice import Advice, advise
from huit.players.reasons import Reason
from huit.players.work import finish
from huit.table.hints import hint_text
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
    advice = Advice(parse_move(move), Reason("close-call", instead_of=parse_move(other)))
    hint = hint_text(advice, NAMES)
    assert plain(hint) == f"{said} It is a close choice: the two are about as good."
    assert hint.attributes["data-reason"] == "none"


@pytest.mark.parametrize(
    ("rules", "hands", "moves", "said"),
    [
        ("countdown", ["7D", "3H"], "", "Play the 7 of diamonds. It brings the count down to 7."),
        (
            "prsi",
            ["AD 7S 8S", "AH 7C 8C"],
            "AD",
            "Play the ace of hearts. It passes the skip on to Ann.",
        ),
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
    assert "North 3 cards" in tab.text("knowledge")
    assert tab.session.match.tags.helped
    tab.press("Close")
    tab.touch("7H")
    tab.wait()
    assert not having(tab.page, data_testid="known")


def test_a_card_is_not_called_easy_to_match_when_none_of_its_rank_is_left():
    tab = Tab(address="?deal=2035&match=single", speed="instant")
    for move in ("draw", "draw", "5S"):
        tab.wait()
        tab.make(parse_move(move))
    tab.wait()
    tab.press("hint")
    tab.wait()
    assert tab.find("advice").attributes["data-reason"] == "none"
