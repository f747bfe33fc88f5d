"""Playing a round out with the classic player in every seat, on the fast table."""

from typing import Final

from huit.players.classic import ABOUT_TO_GO_OUT
from huit.players.expert.deck import UNDER, Deck, members
from huit.players.expert.table import Table

MAX_MOVES: Final = 250
_COUNTDOWN_MOVES_PER_SEAT: Final = 12  # its end is too far off to tell one move from another


def play_out(table: Table) -> int:
    """Play until the round ends or drags on. Returns the number of moves made."""
    moves = 0
    most = _COUNTDOWN_MOVES_PER_SEAT * len(table.hands) if table.countdown else MAX_MOVES
    while table.winner < 0 and moves < most:
        playable = table.playable()
        table.apply(classic_play(table, playable) if playable else table.without_playing(0))
        moves += 1
    return moves


def classic_play(table: Table, playable: int) -> int:
    """What `huit.players.classic` plays."""
    deck, hand = table.decks[table.turn], table.hands[table.turn]
    if playable & (playable - 1):
        playable = _sensible(table, playable)
    plain = playable & deck.plain
    if not plain:
        longest = max([(hand & deck.in_suit[suit]).bit_count() * 4 + suit for suit in range(4)])
        return 4 * (playable.bit_length() - 1) + longest % 4
    if deck.rules.several:
        return _with_twins(deck, hand, plain)
    card = plain.bit_length() - 1
    if plain & ~deck.in_suit[deck.suit[card]]:
        best = 0
        for suit in range(4):
            if options := plain & deck.in_suit[suit]:
                length = (hand & deck.in_suit[suit]).bit_count()
                best = max(best, length * 64 + options.bit_length() - 1)
        card = best % 64
    return 4 * card + deck.suit[card]


def _with_twins(deck: Deck, hand: int, playable: int) -> int:
    best = (0, 0, 0, 0)
    for first in members(playable):
        laid = hand & deck.twins[first]
        tops = laid ^ 1 << first
        if laid == hand:
            tops &= deck.finishers
        if not tops:
            laid = tops = 1 << first
        for top in members(tops):
            length = (hand & deck.in_suit[deck.suit[top]]).bit_count()
            best = max(best, (laid.bit_count(), length, top, laid))
    _, _, top, laid = best
    return (laid ^ 1 << top) << UNDER | 4 * top + deck.suit[top]


def _sensible(table: Table, cards: int) -> int:
    deck, hands = table.decks[table.turn], table.hands
    finishers = hands[table.turn] & deck.finishers
    if finishers & (finishers - 1):
        finishers &= deck.doublers & deck.plain
    if not finishers & (finishers - 1):
        cards = cards & ~finishers or cards
    if cards & deck.with_action:
        following = hands[(table.turn + table.direction) % len(hands)]
        if following.bit_count() <= ABOUT_TO_GO_OUT:
            cards = cards & deck.attacks or cards & (deck.skips | deck.reverses) or cards
    if deck.rules.penalty_scoring:
        counts = [hand.bit_count() for hand in hands]
        if min(counts) <= ABOUT_TO_GO_OUT < counts[table.turn]:
            return sum(1 << card for card in members(cards) if not cards & deck.costlier[card])
    return cards
