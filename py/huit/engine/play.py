"""Making a move: from one state of a round to the next, with the events in between."""

from collections.abc import Callable
from typing import TypeAlias, assert_never

from huit.engine.cards import Cards, suit_of, without
from huit.engine.events import Event, EventKind, Events
from huit.engine.illegal import why_illegal
from huit.engine.legal import LastCard, answer, is_legal
from huit.engine.moves import Move
from huit.engine.round import Outcome, Round, blocked_ranking
from huit.engine.rules import Role
from huit.engine.scoring import hand_worths

# Given a reshuffle's index and the cards to shuffle, returns the new stock.
Reshuffler: TypeAlias = Callable[[int, Cards], Cards]


def apply(state: Round, move: Move, reshuffle: Reshuffler) -> tuple[Round, Events]:
    """Make a legal move, or raise a `Refusal` that says why it is not one."""
    if state.outcome or not is_legal(state, move):
        raise why_illegal(state, move)
    events: list[Event] = []
    if last_card := state.last_card:
        state = state._replace(last_card=None)  # whatever the move, it is then too late to catch
    match move.kind:
        case "play":
            state = _play(state, move, reshuffle, events)
        case "draw":
            state = _draw(state, reshuffle, events)
        case "take":
            state = _take(state, reshuffle, events)
        case "pass":
            state = _pass(state, events)
        case "wait":
            events.append(Event("wait", state.turn))
            state = state._replace(skip_pending=False, turn=state.seat_after(state.turn))
        case "catch":
            assert last_card
            events.append(Event("catch", state.turn))
            state = _pay_for_the_call(state, last_card.seat, reshuffle, events)
        case _:
            assert_never(move.kind)
    return state, tuple(events)


def _play(state: Round, move: Move, reshuffle: Reshuffler, events: list[Event]) -> Round:
    seat, cards = state.turn, move.cards
    role = state.role(move.card)  # read first: a step of the countdown changes it
    answered = answer(state.rules, state.top, state.suit, move.card, role) if state.owed else None
    hand = without(state.hand, cards)
    events += [Event("play", seat, card, move.suit, len(hand)) for card in cards]
    goes_out = not hand and not state.would_step_down
    state = state._replace(
        hands=state.hands_with(seat, hand),
        pile=state.pile + cards,
        suit=move.suit or suit_of(cards[-1]),
        named=move.suit is not None,
        owed=state.owed if answered == "stack" else 0,
        drawn=0,
        passes=0,
    )
    if goes_out:
        return _finish(state, seat, events, blocked=False)
    if answered in ("cancel", "shield"):
        events.append(Event(answered, seat))
    if not hand:
        state = _step_down(state, reshuffle, events)
    elif len(hand) == 1 and state.rules.call:
        state = _call_or_forget(state, move, reshuffle, events)
    return _take_effect(state, role, len(cards), events)


def _step_down(state: Round, reshuffle: Reshuffler, events: list[Event]) -> Round:
    seat, counts = state.turn, list(state.countdown)
    counts[seat] -= 1
    events.append(Event("step-down", seat, count=counts[seat]))
    state = state._replace(countdown=tuple(counts))
    return _receive(state, seat, "refill", counts[seat], reshuffle, events)


def _call_or_forget(state: Round, move: Move, reshuffle: Reshuffler, events: list[Event]) -> Round:
    if move.call:
        events.append(Event("call", state.turn))
    if state.rules.catch:
        return state._replace(last_card=LastCard(state.turn, move.call))
    return state if move.call else _pay_for_the_call(state, state.turn, reshuffle, events)


def _pay_for_the_call(state: Round, seat: int, reshuffle: Reshuffler, events: list[Event]) -> Round:
    return _receive(state, seat, "forgot", state.rules.call_penalty, reshuffle, events)


def _draw(state: Round, reshuffle: Reshuffler, events: list[Event]) -> Round:
    state = _draw_one(state, state.turn, "draw", reshuffle, events)
    if state.rules.draw_ends_turn:
        return state._replace(passes=0, turn=state.seat_after(state.turn))
    return state._replace(passes=0, drawn=state.drawn + 1)


def _take(state: Round, reshuffle: Reshuffler, events: list[Event]) -> Round:
    state = _receive(state, state.turn, "take", state.owed, reshuffle, events)
    turn = state.turn if state.rules.play_after_penalty else state.seat_after(state.turn)
    return state._replace(owed=0, passes=0, turn=turn)


def _pass(state: Round, events: list[Event]) -> Round:
    events.append(Event("pass", state.turn))
    passes = 0 if state.drawn else state.passes + 1
    state = state._replace(passes=passes, drawn=0, turn=state.seat_after(state.turn))
    if passes < len(state.hands):
        return state
    _points, _cards, winner = blocked_ranking(state)[0]
    return _finish(state, winner, events, blocked=True)


def _finish(state: Round, winner: int, events: list[Event], *, blocked: bool) -> Round:
    points = sum(hand_worths(state, winner))
    events.append(Event("blocked" if blocked else "out", winner, count=points))
    return state._replace(owed=0, skip_pending=False, outcome=Outcome(winner, points, blocked))


def _take_effect(state: Round, role: Role, cards: int, events: list[Event]) -> Round:
    """Of several cards, the attacks add up, and any other action happens once."""
    seat = state.turn
    following = state.seat_after(seat)
    match role.action:
        case None | "shield":
            return state._replace(turn=following)
        case "attack":
            owed = state.owed + role.attack * cards
            events.append(Event("attack", following, count=owed))
            return state._replace(turn=following, owed=owed)
        case "skip":
            if role.passed_on or state.skip_pending:
                events.append(Event("skip-pending", following))
                return state._replace(turn=following, skip_pending=True)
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
        case _:
            assert_never(role.action)


def _receive(
    state: Round, seat: int, cause: EventKind, due: int, reshuffle: Reshuffler, events: list[Event]
) -> Round:
    """Give a seat the cards due, or all that is left."""
    count = min(due, state.drawable)
    events.append(Event(cause, seat, count=count))
    for _ in range(count):
        state = _draw_one(state, seat, "receive", reshuffle, events)
    return state


def _draw_one(
    state: Round, seat: int, kind: EventKind, reshuffle: Reshuffler, events: list[Event]
) -> Round:
    if not state.stock:
        stock = reshuffle(state.reshuffles, state.pile[:-1])
        state = state._replace(stock=stock, pile=(state.top,), reshuffles=state.reshuffles + 1)
        events.append(Event("reshuffle", seat, count=len(stock)))
    card = state.stock[0]
    events.append(Event(kind, seat, card))
    hands = state.hands_with(seat, (*state.hands[seat], card))
    return state._replace(stock=state.stock[1:], hands=hands)
