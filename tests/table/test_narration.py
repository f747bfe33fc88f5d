import pytest
from hypothesis import given, settings

from huit.engine.presets import PRESETS
from huit.engine.view import view_of
from huit.kit.card_names import card_name
from huit.kit.language import set_language
from huit.table.narration import latest, narrate, summary
from tests.nodes import plain
from tests.positions import dealt
from tests.strategies import deals, new_matches, random_round

NAMES = ["Vous", "Ouest", "Nord", "Est", "Ana", "Bob", "Zoé", "Max"]


def test_house_rules_are_told_in_french():
    set_language("fr")
    hands = ["AD 2D QS", "JH 2S 8S"]
    match = dealt(hands, "5D", "3C 4C AH QH 6C 7C", rules="family", moves="AD 2D! 2S take 8S:H")
    assert list(map(plain, narrate(view_of(match, 0).history, NAMES, 0))) == [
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
        "Ouest a oublié d’annoncer « Carte ! » et pioche 2 cartes.",
    ]


@pytest.mark.parametrize(
    ("rules", "hands", "starter", "moves", "told"),
    [
        (
            "switch",
            "5D 6D 6S 7S 9S QS|3C 4C 5C 6C 7C 9C",
            "9D",
            "5D+6D+6S",
            "You play the 5 of diamonds, the 6 of diamonds and the 6 of spades.",
        ),
        (
            "switch",
            "3D 4D 5D 6D 6S 9S QS|3C 4C 5C 6C 7C 9C TC",
            "9D",
            "3D+4D+5D+6D+6S",
            "You play 5 cards, and leave the 6 of spades on top.",
        ),
        (
            "switch",
            "8D 8S 3S 4S|3C 4C 5C 6C|3H 4H 5H 6H|3D 4D 5D 6D",
            "9D",
            "8D+8S",
            "You play the 8 of diamonds and the 8 of spades. Ouest and Nord miss a turn.",
        ),
        (
            "makao",
            "JD 5S 6S|5C 6C 8C",
            "9D",
            "JD=7",
            "You play the jack of diamonds. You demand a 7.",
        ),
        (
            "makao",
            "JD 5S 6S|5C 6C 8C",
            "9D",
            "JD=7 draw pass",
            "Ouest passes. Nobody played a 7: the demand is over.",
        ),
        (
            "makao",
            "5S 6S|5C 6C",
            "2D",
            "",
            "Ouest deals and turns up the 2 of diamonds. You owe 2 cards.",
        ),
        (
            PRESETS["french"]._replace(starter_counts=True),
            "5S 6S|5C 6C",
            "TD",
            "",
            "Ouest deals and turns up the 10 of diamonds. Ouest starts.",
        ),
        (
            "grand-huit",
            "TD|5C",
            "9D",
            "TD",
            "You cannot go out on that, and draw 1 card. You play again.",
        ),
        (
            "makao",
            "5D|6D|7S",
            "9D",
            "5D 6D",
            "Ouest goes out, in 2nd place. The round is over: you win it, as the first to go out.",
        ),
    ],
)
def test_a_move_under_the_last_terms(rules, hands, starter, moves, told):
    match = dealt(hands.split("|"), starter, "KS", rules=rules, moves=moves)
    assert plain(summary(latest(view_of(match, 0).history), NAMES, 0, match.rules)).endswith(told)


@settings(max_examples=25)
@given(new_matches(), deals)
def test_each_move_is_told_and_gives_no_hidden_card_away(match, seed):
    told, names = 0, {card: f" {card_name(card)}" for card in match.rules.cards}
    for reached in random_round(match, seed):
        events, state = reached.rounds[0].events, reached.state
        assert latest(events) == events[told:]
        text = plain(narrate([event.seen_by(0) for event in events[told:]], NAMES, 0))
        # A card just played may come straight back to a hand, through a reshuffle.
        # With two packs, the twin of any card seen may be in another hand.
        seen = (it for it in events[told:] if it.kind in ("deal", "play") or it.seat == 0)
        hidden = set(sum(state.hands[1:], ())) - {event.card for event in seen}
        assert text
        assert not [card for card in hidden if names[card] in text]
        told = len(events)
