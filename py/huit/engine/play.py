"""Making a move: from one state of a round to the next, with the events in between."""

from collections.abc import Callable
from typing import TypeAlias, assert_never

from huit.engine.cards import Cards, Rank, suit_of, without
from huit.engine.events import Event, EventKind, Events
from huit.engine.illegal import why_illegal
from huit.engine.legal import LastCard, answer, ends_round, in_effect, is_legal, stays_in
from huit.engine.moves import Move
from huit.engine.round import Outcome, Round, blocked_ranking
from huit.engine.rules import FIRST_COUNT, Role, Rules
from huit.engine.scoring import hand_worths
from huit.engine.shuffle import Layout

# Given a reshuffle's index and the cards to shuffle, returns the new stock.
Reshuffler: TypeAlias = Callable[[int, Cards], Cards]


def open_round(rules: Rules, layout: Layout) -> tuple[Round, Events]:
    """A starter that counts takes effect as if the dealer had laid it, and names nothing."""
    dealer, hands, starter, stock = layout
    role = rules.dealt_role(starter) if rules.starter_counts else Role()
    state = Round(
        rules,
        dealer,
        hands,
        stock,
        pile=(starter,),
        suit=None if role.wild else suit_of(starter),
        turn=dealer,
        named=role.wild,
        direction=rules.direction,
        countdown=(FIRST_COUNT,) * len(hands) if rules.countdown else (),
    )
    events = [Event("deal", dealer, starter)]
    return _take_effect(state, role, 1, None, events), tuple(events)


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
    before, seat, cards = state, state.turn, move.cards
    top, hand = cards[-1], without(state.hand, cards)
    role = before.role(top)  # a step of the countdown changes it
    answered = answer(state.rules, state.top, state.suit, move.card, role) if state.owed else None
    events += [Event("play", seat, card, move.suit, len(hand)) for card in cards]
    state = state._replace(
        hands=state.hands_with(seat, hand),
        pile=state.pile + cards,
        suit=move.suit or (suit_of(top) if role.names_suit else None),
        named=move.suit is not None or not role.names_suit,
        owed=state.owed if answered == "stack" else 0,
        drawn=0,
        passes=0,
        demand=None,
        demand_turns=0,
    )
    if not hand and not stays_in(before, top):
        state = _leave(state, events) if state.rules.playing_on else state
        if ends_round(before, top):
            return _finish(state, seat, events, blocked=False)
    if answered in ("cancel", "shield"):
        events.append(Event(answered, seat))
    if not hand and before.would_step_down:
        state = _step_down(state, reshuffle, events)
    elif not hand and stays_in(before, top):
        state = _receive(state, seat, "stay", role.finish_draws, reshuffle, events)
    elif len(hand) == 1 and state.rules.call:
        state = _call_or_forget(state, move, reshuffle, events)
    return _take_effect(state, role, in_effect(before, cards), move.rank, events)


def _leave(state: Round, events: list[Event]) -> Round:
    gone_out = (*state.gone_out, state.turn)
    events.append(Event("place", state.turn, count=len(gone_out)))
    return state._replace(gone_out=gone_out)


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
        return _end_turn(state._replace(passes=0), events)
    return state._replace(passes=0, drawn=state.drawn + 1)


def _take(state: Round, reshuffle: Reshuffler, events: list[Event]) -> Round:
    state = _receive(state, state.turn, "take", state.owed, reshuffle, events)
    turn = state.turn if state.rules.play_after_penalty else state.seat_after(state.turn)
    return state._replace(owed=0, passes=0, turn=turn)


def _pass(state: Round, events: list[Event]) -> Round:
    events.append(Event("pass", state.turn))
    passes = 0 if state.drawn or state.demand else state.passes + 1
    state = _end_turn(state._replace(passes=passes, drawn=0), events)
    if passes < state.still_in:
        return state
    _points, _cards, best = blocked_ranking(state)[0]
    return _finish(state, best, events, blocked=True)


def _end_turn(state: Round, events: list[Event]) -> Round:
    """One in which no card was played."""
    left = max(state.demand_turns - 1, 0)
    if state.demand and not left:
        events.append(Event("lapse", state.turn, rank=state.demand))
    demand = state.demand if left else None
    return state._replace(turn=state.seat_after(state.turn), demand=demand, demand_turns=left)


def _finish(state: Round, best: int, events: list[Event], *, blocked: bool) -> Round:
    if state.rules.playing_on:
        places = (*state.gone_out, *(seat for _points, _cards, seat in blocked_ranking(state)))
        outcome = Outcome(places[0], len(places) - 1, blocked, places)
    else:
        outcome = Outcome(best, sum(hand_worths(state, best)), blocked)
    events.append(Event("blocked" if blocked else "out", outcome.winner, count=outcome.points))
    return state._replace(owed=0, skip_pending=False, outcome=outcome)


def _take_effect(
    state: Round, role: Role, cards: int, demanded: Rank | None, events: list[Event]
) -> Round:
    """Of several cards, attacks add up, and skips may. Any other action happens once."""
    seat = state.turn
    is_in = seat not in state.gone_out
    following, others = state.seat_after(seat), state.still_in - is_in
    match role.action:
        case "attack":
            owed = state.owed + role.attack * cards
            events.append(Event("attack", following, count=owed))
            return state._replace(turn=following, owed=owed)
        case "skip" if role.passed_on or state.skip_pending:
            events.append(Event("skip-pending", following))
            return state._replace(turn=following, skip_pending=True)
        case "skip":
            for _ in range(min(cards, others) if state.rules.skips_add_up else 1):
                events.append(Event("skip", following))
                following = state.seat_after(following)
        case "reverse":
            events.append(Event("reverse", seat))
            state = state._replace(direction=-state.direction)
            following = state.seat_after(seat) if others > 1 else _again(seat, events)
        case "again":
            following = _again(seat, events) if is_in else following
        case "demand" if demanded:
            events.append(Event("demand", seat, rank=demanded))
            state = state._replace(demand=demanded, demand_turns=others)
        case None | "shield" | "demand":
            pass
        case _:
            assert_never(role.action)
    return state._replace(turn=following)


def _again(seat: int, events: list[Event]) -> int:
    events.append(Event("again", seat))
    return seat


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
