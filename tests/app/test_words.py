import typing

import pytest
from hypothesis import given, settings

from huit.app import tips
from huit.app.i18n import explain, set_language
from huit.app.markup import to_text
from huit.app.words import guidance
from huit.app.words.hints import hint_text
from huit.app.words.names import card_name
from huit.app.words.narration import latest, narrate
from huit.engine.moves import Move
from huit.engine.record import read_record, write_record
from huit.engine.refusal import Refusal
from huit.engine.round import legal_moves
from huit.players.advice import Advice, Reason, ReasonKind
from tests.app.fakes import Tab
from tests.engine.tables import after, position
from tests.positions import dealt
from tests.strategies import deals, new_matches, random_round

NAMES = ["Vous", "Ouest", "Nord", "Est"]


def plain(content):
    return to_text(content).replace("\u00a0", " ").replace("\u202f", " ")


def test_house_rules_are_told_in_french():
    set_language("fr")
    hands = ["AD 2D QS", "JH 2S 8S"]
    match = dealt(hands, "5D", "3C 4C AH QH 6C 7C", rules="family", moves="AD 2D! 2S take 8S:H")
    assert list(map(plain, narrate(match.rounds[0].events, NAMES))) == [
        "Ouest distribue et retourne le 5 de carreau.",
        "Vous posez l’as de carreau.",
        "Le jeu change de sens.",
        "Vous rejouez.",
        "Vous posez le 2 de carreau.",
        "Vous annoncez « Carte ! »",
        "Ouest doit prendre 2 cartes.",
        "Ouest pose le 2 de pique.",
        "Vous devez prendre 4 cartes.",
        "Vous prenez 4 cartes.",
        "Vous recevez le 3 de trèfle, le 4 de trèfle, l’as de cœur et la dame de cœur.",
        "Ouest pose le 8 de pique et demande cœur.",
        "Ouest oublie d’annoncer « Carte ! » et pioche 2 cartes.",
    ]


@settings(max_examples=25)
@given(new_matches(), deals)
def test_each_move_is_told_and_gives_no_hidden_card_away(match, seed):
    told = 0
    for reached in random_round(match, seed):
        events, state = reached.rounds[0].events, reached.state
        assert latest(events) == events[told:]
        text = plain(narrate(events[told:], NAMES))
        # A card just played may come straight back to a hand, through a reshuffle.
        hidden = set(sum(state.hands[1:], ())) - {events[told].card * (events[told].kind == "play")}
        assert text
        assert not [card for card in hidden if f" {card_name(card)}" in text]
        told = len(events)


@pytest.mark.parametrize(
    ("rules", "hands", "moves", "card", "expected"),
    [
        ("classic", "9S | 2C", "", "9S", "Not that one: you need diamonds, a 7 or an 8."),
        ("classic", "8S 2S | 9S", "8S:H", "9S", "Not that one: you need hearts or an 8."),
        ("maumau", "JS 9S KS | JC 9C", "JS:H", "JC", "A wild card cannot go on another."),
        ("french", "TD | 2C", "", "TD", "You may not finish on a 10."),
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
    assert plain(guidance.why_not_card(state, card)) == expected


def test_each_tip_is_given_once_when_it_applies():
    store = Tab().store
    turns = [position(hands, "5D", "KH") for hands in ["7D 9S|2C"] * 2 + ["9S|2C", "8S 9S|2C"] * 2]
    given_tips = [plain(tips.next_tip(store, state, legal_moves(state)))[:12] for state in turns]
    assert given_tips == ["Be first to ", "", "None of your", "You hold an ", "", ""]


def test_every_reason_for_a_hint_has_its_own_words():
    set_language("fr")
    texts = {
        plain(hint_text(Advice(Move("play", "QH"), Reason(kind, 1, "H", 2)), NAMES))
        for kind in typing.get_args(ReasonKind)
    }
    assert len(texts) == len(typing.get_args(ReasonKind))
    assert "Posez la dame de cœur. Ouest a pioché sur cœur." in texts


def test_a_refusal_is_translated_with_its_causes():
    set_language("fr")
    text = write_record(dealt(["7D 9S", "2C 3C"], "5D", moves="7D")).replace('"7D"', '"KD"')
    with pytest.raises(Refusal) as refused:
        read_record(text)
    assert (
        plain(explain(refused.value)) == "manche 1 : coup 1 (KD) : la place 0 n’a pas la carte KD"
    )
