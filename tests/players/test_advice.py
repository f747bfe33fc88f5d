"""Each reason, checked against what the engine then does."""

from collections import Counter
from itertools import islice
from typing import get_args

import pytest
from hypothesis import given, settings

from huit.engine.cards import suit_of
from huit.engine.match import advance, new_match, rewind
from huit.engine.moves import TAKE, parse_move
from huit.engine.presets import CLASSIC, PRESETS
from huit.engine.round import legal_moves
from huit.players.advice import Reason, ReasonKind, advise, reason_for
from huit.players.thinking import finish
from huit.table.hints import hint_text
from tests.nodes import plain
from tests.players.tables import move_of, to_move
from tests.positions import dealt
from tests.strategies import deals, new_matches, random_round


def is_true(reason, match, move):
    before, (later, events) = match.state, advance(match, move)
    after, rules, seat = later.state, match.rules, before.turn
    kept = after.hands[seat]
    playable = {other.card for other in legal_moves(before) if other.card}
    suits = Counter(suit_of(card) for card in kept)
    match reason.kind:
        case "goes-out":
            return after.outcome.winner == seat
        case "steps-down":
            return (
                not after.outcome and after.countdown[seat] == reason.count < before.countdown[seat]
            )
        case "catches":
            return len(after.hands[reason.seat]) - 1 == reason.count > 0
        case "passes-skip":
            return before.skip_pending and after.skip_pending and after.turn == reason.seat
        case "sheds-twins":
            return len(before.hands[seat]) - len(kept) == reason.count > 1
        case "only-move":
            return len({other._replace(call=False) for other in legal_moves(before)}) == 1
        case "answers-attack":
            taken = len(advance(match, TAKE)[0].state.hands[seat]) - len(before.hands[seat])
            return taken == reason.count > 0 and len(kept) < len(before.hands[seat])
        case "attacks-leader":
            blows = ("attack", "skip", "skip-pending")
            victims = [event.seat for event in events if event.kind in blows]
            return victims == [reason.seat] and len(after.hands[reason.seat]) == reason.count <= 2
        case "plays-again":
            return after.turn == seat and any(other.card for other in legal_moves(after))
        case "opponent-drew-on-suit":
            drew_on = suit_at_last_draw(match, reason.seat)
            return after.turn == reason.seat and after.suit == reason.suit == drew_on
        case "longest-suit":
            return after.suit == reason.suit and suits[after.suit] == reason.count == max(
                suits.values()
            )
        case "sheds-points":
            dearest_other = max(map(rules.points, playable - {move.card}))
            return rules.points(move.card) == reason.count > dearest_other
        case "keeps-wild":
            wilds = {card for card in playable if before.role(card).wild}
            return bool(wilds) and wilds <= set(kept)
    return reason == Reason("best-odds")


def suit_at_last_draw(match, seat):
    for index, move in reversed(list(enumerate(match.rounds[0].moves))):
        if move.kind == "draw" and (state := rewind(match, 0, index).state).turn == seat:
            return state.suit
    return None


def checked_reasons(opening, seed):
    """The kinds of reason given for every move of a random round, each found true."""
    kinds = set()
    for match in islice(random_round(opening, seed), 50):
        view = to_move(match)
        for move in view.legal:
            if move.call or move._replace(call=True) not in view.legal:
                reason = reason_for(view, move)
                assert is_true(reason, match, move), (view.hand, str(move), reason)
                kinds.add(reason.kind)
    return kinds


def test_every_reason_is_true_and_each_kind_is_given():
    kinds = set()
    for deal, rules in enumerate(list(PRESETS.values()) * 6):
        opening = new_match(rules, ("classic",) * (2 + deal // 6 % 3), 100, deal)
        kinds |= checked_reasons(opening, deal)
    assert kinds == set(get_args(ReasonKind))


@settings(max_examples=40)
@given(new_matches(), deals)
def test_every_reason_is_true_under_any_rules(match, seed):
    checked_reasons(match, seed)


@pytest.mark.parametrize(
    ("rules", "hands", "moves", "said"),
    [
        (
            "blackjack",
            ["7D 7S 4S 5S", "3H 6C 9C 4C"],
            "",
            (
                "Play the 7 of diamonds and the 7 of spades, in that order. "
                "It gets rid of 2 cards at once."
            ),
        ),
        ("countdown", ["7D", "3H"], "", "Play the 7 of diamonds. It brings your count down to 7."),
        (
            "prsi",
            ["AD 7S 8S", "AH 7C 8C"],
            "AD",
            "Play the ace of hearts. It passes the skip on to Ann.",
        ),
        ("prsi", ["AD 7S 8S", "KH 7C 8C"], "AD", "Pass your turn. It is your only move."),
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
    assert plain(hint_text(advice, ["Ann", "Bob"])) == said


def test_a_suit_is_counted_as_the_hand_shows_it_with_its_eight():
    view = to_move(new_match(CLASSIC, ("human", "classic"), 100, 28))
    assert " ".join(view.hand) == "QD 7D 7H 7C KD AD 8D"
    assert reason_for(view, parse_move("AD")) == Reason("longest-suit", suit="D", count=4)


def test_an_answer_spares_no_more_cards_than_are_left_to_draw():
    match = dealt(["2D 4S 5S", "2H 6C 7C"], "9D", rules="american", moves="2D")
    view = to_move(match)._replace(stock_size=0)
    assert reason_for(view, parse_move("2H")) == Reason("answers-attack", count=1)


def test_a_card_that_may_not_finish_is_not_promised_as_the_next():
    view = to_move(dealt(["7D 8D", "3H 6C"], "9D", rules="pesten"))
    assert reason_for(view, parse_move("7D!")).kind != "plays-again"


def test_the_hint_is_the_experts_move():
    match = dealt(
        ["7H 4S 4H 2H 3S", "2C 3C 4C 5C 6D"], "KH", "7C 9C", moves="7H draw 7C draw 9C 4C"
    )
    advice = finish(advise(to_move(match)))
    assert str(advice.move) == move_of("expert", match)
    assert advice.reason == Reason("opponent-drew-on-suit", seat=1, suit="H")
