"""Each reason, checked against what the engine then does."""

from collections import Counter
from itertools import islice
from typing import get_args

from huit.engine.cards import suit_of
from huit.engine.match import advance, new_match, rewind
from huit.engine.presets import PRESETS
from huit.engine.round import legal_moves
from huit.players.advice import Reason, ReasonKind, advise, reason_for
from huit.players.thinking import finish
from tests.players.tables import move_of, to_move
from tests.positions import dealt
from tests.strategies import random_round


def is_true(reason, match, move):
    before, (later, events) = match.state, advance(match, move)
    after, rules, seat = later.state, match.rules, before.turn
    kept = after.hands[seat]
    playable = {other.card for other in legal_moves(before) if other.card}
    suits = Counter(suit_of(card) for card in kept if not rules.role(card).wild)
    match reason.kind:
        case "goes-out":
            return after.outcome.winner == seat
        case "only-move":
            return len({other._replace(call=False) for other in legal_moves(before)}) == 1
        case "answers-attack":
            return before.owed == reason.count > 0 and len(kept) < len(before.hands[seat])
        case "attacks-leader":
            victims = [event.seat for event in events if event.kind in ("attack", "skip")]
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
            wilds = {card for card in playable if rules.role(card).wild}
            return bool(wilds) and wilds <= set(kept)
    return reason == Reason("best-odds")


def suit_at_last_draw(match, seat):
    for index, move in reversed(list(enumerate(match.rounds[0].moves))):
        if move.kind == "draw" and (state := rewind(match, 0, index).state).turn == seat:
            return state.suit
    return None


def test_every_reason_is_true_and_each_kind_is_given():
    given = set()
    for deal, rules in enumerate(list(PRESETS.values()) * 9):
        opening = new_match(rules, ("classic",) * (2 + deal // 6 % 3), 100, deal)
        for match in islice(random_round(opening, deal), 50):
            view = to_move(match)
            for move in view.legal:
                if move.call or move._replace(call=True) not in view.legal:
                    reason = reason_for(view, move)
                    assert is_true(reason, match, move), (deal, str(move), reason)
                    given.add(reason.kind)
    assert given == set(get_args(ReasonKind))


def test_the_hint_is_the_experts_move():
    match = dealt(
        ["7H 4S 4H 2H 3S", "2C 3C 4C 5C 6D"], "KH", "7C 9C", moves="7H draw 7C draw 9C 4C"
    )
    advice = finish(advise(to_move(match)))
    assert str(advice.move) == move_of("expert", match)
    assert advice.reason == Reason("opponent-drew-on-suit", seat=1, suit="H")
