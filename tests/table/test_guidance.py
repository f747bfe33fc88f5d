"""What the table says to help: refusals, tips and hints."""

import typing

import pytest

from huit.engine.moves import Move
from huit.engine.view import view_of
from huit.kit.language import set_language
from huit.kit.storage import Store
from huit.play.sight import sight_of
from huit.players.advice import Advice
from huit.players.reasons import Reason, ReasonKind
from huit.table import guidance
from huit.table.hints import hint_text
from tests.engine.tables import after, position
from tests.fakes import FakeStorage
from tests.nodes import plain
from tests.positions import match_at

NAMES = ["Vous", "Ouest", "Nord", "Est"]


@pytest.mark.parametrize(
    ("rules", "hands", "moves", "card", "expected"),
    [
        ("classic", "9S | 2C", "", "9S", "Not that one: you need diamonds, a 7 or an 8."),
        ("classic", "8S 2S | 9S", "8S:H", "9S", "Not that one: you need hearts or an 8."),
        ("maumau", "JS 9S KS | JC 9C", "JS:H", "JC", "A wild card cannot go on another."),
        ("french", "TD | 2C", "", "TD", "You may not finish on a 10."),
        ("makao", "JD 5S 6S | AD", "JD=9", "AD", "A rank is demanded: you need a 9 or a jack."),
        (
            "american",
            "2D 3S | 9D",
            "2D",
            "9D",
            "You cannot answer the attack with the 9 of diamonds.",
        ),
    ],
)
def test_a_dimmed_card_says_why(rules, hands, moves, card, expected):
    state = after(position(hands, "7D", "KH", rules), moves)
    assert plain(guidance.why_not_card(sight_of(match_at(state), state.turn), card)) == expected


@pytest.mark.parametrize(
    ("moves", "chosen", "card", "expected"),
    [
        ("", "5D 6D", "9S", "you need a 6, the 5 of diamonds or the 7 of diamonds."),
        ("", "KD", "AD", "That card can only be played alone."),
        ("QD 2D", "2S", "3S", "An answer is never a run: only cards of one rank go together."),
    ],
)
def test_a_card_that_does_not_go_on_with_a_run_says_why(moves, chosen, card, expected):
    state = after(position("5D 6D 9S KD AD QD 2S 3S | 2D 4C 5C", "7D", "KH", "switch"), moves)
    sight = sight_of(match_at(state), 0)
    assert plain(guidance.why_not_card(sight, card, tuple(chosen.split()))).endswith(expected)


@pytest.mark.parametrize(
    ("rules", "hands", "moves", "expected"),
    [
        ("makao", "JD 5S 6S | 9C 5C", "JD=9", "You are asked for a 9."),
        ("makao", "JD 5S 6S | 6C 5C", "JD=9", "You need a 9: draw."),
        ("makao", "JD 5S 6S | 6C 5C", "JD=9 draw", "You need a 9: pass."),
        ("grand-huit", "XR 5S 6S | 6C 5C", "XR", "Take 5 cards."),
        ("grand-huit", "XR 5S 6S | 6C 5C", "XR take", "Your turn: any suit will do."),
    ],
)
def test_the_prompt_under_a_demand_or_with_no_suit_to_follow(rules, hands, moves, expected):
    state = after(position(hands, "7D", "KS", rules), moves)
    assert guidance.prompt(view_of(match_at(state), state.turn)) == expected


def test_each_tip_is_given_once_when_it_applies():
    store = Store(FakeStorage(), pytest.fail)
    turns = [position(hands, "5D", "KH") for hands in ["7D 9S|2C"] * 2 + ["9S|2C", "8S 9S|2C"] * 2]
    wordings = [guidance.next_tip(store, view_of(match_at(state), 0)) for state in turns]
    given_tips = [plain(wording and wording())[:12] for wording in wordings]
    assert given_tips == ["Be first to ", "", "None of your", "You hold an ", "", ""]


def test_every_reason_for_a_hint_has_its_own_words():
    set_language("fr")
    texts = {
        plain(hint_text(Advice(Move("play", "QH"), Reason(kind, 1, "H", 3), 5000), NAMES))
        for kind in typing.get_args(ReasonKind)
    }
    assert len(texts) == len(typing.get_args(ReasonKind))
    assert "Posez la dame de cœur. Ouest a pioché sur cœur et risque de repiocher." in texts
