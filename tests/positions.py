"""Records built by hand, to reach any position from a test."""

import json
from collections import Counter
from itertools import count

from huit.engine.match import Match, advance, new_match, next_round, open_log
from huit.engine.moves import parse_move
from huit.engine.presets import CLASSIC, PRESETS
from huit.engine.record import write_record
from huit.engine.round import legal_moves
from huit.engine.rules import Rules, roles
from huit.engine.shuffle import Layout, dealer_of
from huit.engine.tags import read_tags, tags_to_data
from huit.engine.view import view_of
from huit.play.setup import Setup, begin
from huit.players import classic


def dealt(hands, starter, stock="", *, rules="classic", moves="", target=100, level="classic"):
    """A valid match whose first round has these hands. The rest of the deck follows `stock`.

    Hands of another size than the rules deal make a custom rule set that deals that many.
    """
    rules = rules if isinstance(rules, Rules) else PRESETS[rules]
    hands = tuple(tuple(hand.split()) for hand in hands)
    if len(hands[0]) != rules.hand_size(len(hands)):
        rules = rules._replace(hand=len(hands[0]))
    placed = Counter([*sum(hands, ()), starter, *stock.split()])
    rest = list((Counter(rules.cards_for(len(hands))) - placed).elements())
    layout = Layout(dealer_of(rules, 0, len(hands)), hands, starter, (*stock.split(), *rest))
    seats = ("human", *[level] * (len(hands) - 1))
    return play(Match(rules, seats, target, 1, (open_log(rules, layout),)), moves)


def play(match, moves):
    for word in moves.split():
        match, _ = advance(match, parse_move(word))
    return match


def play_until(match, is_reached):
    """Let classic players take every seat, round after round, until a condition holds."""
    while not is_reached(match):
        if match.state.outcome:
            match = next_round(match)
        else:
            match, _ = advance(match, classic.choose(view_of(match, match.state.turn)))
    return match


def finished(match):
    return play_until(match, lambda reached: reached.winner is not None)


def single(deal):
    return begin(Setup(target=None), deal)


def won(name, **fields):
    return dealt(["7D", "KS"], "5D", moves="7D", target=None)._replace(id=name, **fields)


def lost(name, **fields):
    match = dealt(["7D 3C", "7S 2S"], "5D", "4H 5H 6H", target=None)
    return finished(match)._replace(id=name, **fields)


def one_move_on(match):
    made = len(match.rounds[-1].moves)
    return play_until(match, lambda reached: len(reached.rounds[-1].moves) > made)


def first_position(is_wanted, players=4):
    """The first classic position, over deal numbers in order, that is wanted on seat 0's turn."""

    def is_found(match):
        return match.state.outcome or (match.state.turn == 0 and is_wanted(match.state))

    seats = ("human", *["classic"] * (players - 1))
    reached = (play_until(new_match(CLASSIC, seats, 100, deal), is_found) for deal in count())
    return next(match for match in reached if not match.state.outcome)


def blocked_match():
    """A single round that ends blocked: with no wild, its players use up every reshuffle."""
    rules = Rules(roles({}), deck=32, free_draw=True)

    def stalled(deal):
        match = new_match(rules, ("human", "classic"), None, deal)
        while legal := legal_moves(match.state):
            match, _ = advance(match, legal[-1])
        return match

    return next(match for match in map(stalled, range(50)) if match.state.outcome.blocked)


def match_at(state):
    """A match whose round stands as given, though no moves lead there."""
    seats = ("human", *["classic"] * (len(state.hands) - 1))
    match = new_match(state.rules, seats, 100, 1)
    return match._replace(rounds=(match.rounds[0]._replace(state=state),))


def as_data(match):
    return json.loads(write_record(match))


def tagged(match, **keys):
    """The match as it is read back with these keys in its record, whatever they hold."""
    tags, extra = read_tags({**match.extra, **tags_to_data(match.tags), **keys})
    return match._replace(tags=tags, extra=extra)


def challenged(match, result, sender=None):
    to_beat = result.to_beat()._replace(sender=sender)
    return match._replace(tags=match.tags._replace(challenge=to_beat))
