"""Making a move: from one state of a round to the next, with the events in between."""

from collections.abc import Callable
from typing import TypeAlias, assert_never

from huit.engine.cards import Cards, rank_of, suit_of
from huit.engine.events import Event, EventKind, Events
from huit.engine.illegal import why_illegal
from huit.engine.moves import Move
from huit.engine.round import Outcome, Round, blocked_ranking, legal_moves
from huit.engine.rules import CALL_PENALTY

# Given a reshuffle's index and the cards to shuffle, returns the new stock.
Reshuffler: TypeAlias = Callable[[int, Cards], Cards]


def apply(state: Round, move: Move, reshuffle: Reshuffler) -> tuple[Round, Events]:
    """Make a legal move, or raise a `Refusal` that says why it is not one."""
    if move not in legal_moves(state):
        raise why_illegal(state, move)
    events: list[Event] = []
    match move.kind:
        case "play":
            state = _play(state, move, reshuffle, events)
        case "draw":
            state = _draw_one(state, "draw", reshuffle, events)
            state = state._replace(drawn=state.drawn + 1, passes=0)
        case "take":
            state = _receive(state, "take", state.owed, reshuffle, events)
            state = state._replace(owed=0, passes=0, turn=state.seat_after(state.turn))
        case "pass":
            state = _pass(state, events)
        case _:
            assert_never(move.kind)
    return state, tuple(events)


def _play(state: Round, move: Move, reshuffle: Reshuffler, events: list[Event]) -> Round:
    seat, card = state.turn, move.card
    hand = tuple(held for held in state.hands[seat] if held != card)
    stacked = state.rules.role(card).stacks and rank_of(card) == rank_of(state.top)
    events.append(Event("play", seat, card, move.suit, len(hand)))
    if hand and state.owed and not stacked:
        events.append(Event("cancel", seat))
    state = state._replace(
        hands=_with_hand(state, hand),
        pile=(*state.pile, card),
        suit=move.suit or suit_of(card),
        named=move.suit is not None,
        owed=state.owed if stacked else 0,
        drawn=0,
        passes=0,
    )
    if not hand:
        return _finish(state, seat, events, blocked=False)
    if move.call:
        events.append(Event("call", seat))
    elif state.rules.call and len(hand) == 1:
        state = _receive(state, "forgot", CALL_PENALTY, reshuffle, events)
    return _take_effect(state, events)


def _take_effect(state: Round, events: list[Event]) -> Round:
    """Carry out the top card's action, and hand the turn on."""
    seat, role = state.turn, state.rules.role(state.top)
    following = state.seat_after(seat)
    match role.action:
        case "attack":
            owed = state.owed + role.attack
            events.append(Event("attack", following, count=owed))
            return state._replace(turn=following, owed=owed)
        case "skip":
            events.append(Event("skip", following))
            return state._replace(turn=state.seat_after(following))
        case "reverse":
            events.append(Event("reverse", seat))
            state = state._replace(direction=-state.direction)
            if len(state.hands) > 2:
                return state._replace(turn=state.seat_after(seat))
            events.append(Event("again", seat))
            return state
        case "again":
            events.append(Event("again", seat))
            return state
        case None:
            return state._replace(turn=following)
        case _:
            assert_never(role.action)


def _pass(state: Round, events: list[Event]) -> Round:
    events.append(Event("pass", state.turn))
    passes = 0 if state.drawn else state.passes + 1
    state = state._replace(passes=passes, drawn=0, turn=state.seat_after(state.turn))
    if passes < len(state.hands):
        return state
    _points, _cards, winner = blocked_ranking(state)[0]
    return _finish(state, winner, events, blocked=True)


def _finish(state: Round, winner: int, events: list[Event], *, blocked: bool) -> Round:
    points = sum(state.rules.total(hand) for seat, hand in enumerate(state.hands) if seat != winner)
    events.append(Event("blocked" if blocked else "out", winner, count=points))
    return state._replace(owed=0, outcome=Outcome(winner, points, blocked))


def _receive(
    state: Round, cause: EventKind, due: int, reshuffle: Reshuffler, events: list[Event]
) -> Round:
    """Give the player to move the cards due, or all that is left."""
    count = min(due, state.drawable)
    events.append(Event(cause, state.turn, count=count))
    for _ in range(count):
        state = _draw_one(state, "receive", reshuffle, events)
    return state


def _draw_one(state: Round, kind: EventKind, reshuffle: Reshuffler, events: list[Event]) -> Round:
    if not state.stock:
        stock = reshuffle(state.reshuffles, state.pile[:-1])
        state = state._replace(stock=stock, pile=(state.top,), reshuffles=state.reshuffles + 1)
        events.append(Event("reshuffle", state.turn, count=len(stock)))
    card = state.stock[0]
    events.append(Event(kind, state.turn, card))
    hand = (*state.hands[state.turn], card)
    return state._replace(stock=state.stock[1:], hands=_with_hand(state, hand))


def _with_hand(state: Round, hand: Cards) -> tuple[Cards, ...]:
    return (*state.hands[: state.turn], hand, *state.hands[state.turn + 1 :])
