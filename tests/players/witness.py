"""Proof that an imagined deal is possible: a whole round, legal for the engine, that leads to it.

The round is undone from the imagined hands back to the deal. It shares no code with the expert's
inference, and the engine refuses any move that the cards found would not have allowed.
"""

from itertools import pairwise

from huit.engine.legal import obstacle
from huit.engine.match import advance, open_log
from huit.engine.shuffle import Layout
from tests.players.tables import to_move


def match_leading_to(match, hands, stock):
    """The match replayed with the same moves, ending on these hands and this stock."""
    log, viewer = match.rounds[-1], to_move(match).seat
    story = _story(match)
    hands, stocks = [list(hand) for hand in hands], [list(stock)]
    hands[viewer] = list(match.state.hands[viewer])
    for time, (event, _) in reversed(list(enumerate(story))):
        hand = hands[event.seat]
        if event.kind == "play":
            hand.append(event.card)
        elif event.kind == "reshuffle":
            stocks.insert(0, [])
        elif event.kind in ("draw", "receive"):
            card = event.card if event.seat == viewer else _newest(hand, story[: time + 1])
            hand.remove(card)
            stocks[0].insert(0, card)
    hands[viewer] = log.layout.hands[viewer]
    first, *later = map(tuple, stocks)
    layout = Layout(log.layout.dealer, tuple(map(tuple, hands)), log.layout.starter, first)
    return _replayed(match, open_log(match.rules, layout)._replace(reshuffles=tuple(later)))[-1]


def _replayed(match, opening):
    steps = [match._replace(rounds=(opening,))]
    for move in match.rounds[-1].moves:
        steps.append(advance(steps[-1], move)[0])
    return steps


def _story(match):
    """Each event, with the state before the move that caused it."""
    log = match.rounds[-1]
    steps = _replayed(match, open_log(match.rules, log.layout)._replace(reshuffles=log.reshuffles))
    return [
        (event, before.state)
        for before, after in pairwise(steps)
        for event in after.rounds[-1].events[len(before.rounds[-1].events) :]
    ]


def _newest(hand, story):
    """The card to call the one just drawn: the one that could least have been held before."""
    seat = story[-1][0].seat
    reshuffled = [state.pile for event, state in story if event.kind == "reshuffle"]

    def last_denied(card):
        denials = (
            time
            for time, (event, state) in enumerate(story)
            if event.seat == seat and _had_no_card(event, state) and not obstacle(state, card)
        )
        return max(denials, default=-1)

    in_stock = [card for card in hand if not reshuffled or card in reshuffled[-1]]
    return max(in_stock, key=last_denied)


def _had_no_card(event, state):
    if state.rules.free_draw:
        return event.kind == "pass" and not state.drawn
    return event.kind in ("draw", "pass")
