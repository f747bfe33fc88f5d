"""Playing a round out with the classic player in every seat, on the fast table."""

from typing import Final

from huit.players.classic import ABOUT_TO_GO_OUT
from huit.players.expert.table import Table

MAX_MOVES: Final = 250


def play_out(table: Table) -> int:
    """Play until the round ends or drags on. Returns the number of moves made."""
    moves = 0
    while table.winner < 0 and moves < MAX_MOVES:
        playable = table.playable()
        table.apply(classic_play(table, playable) if playable else table.without_playing(0))
        moves += 1
    return moves


def classic_play(table: Table, playable: int) -> int:
    """What `huit.players.classic` plays."""
    deck, hand = table.deck, table.hands[table.turn]
    if playable & (playable - 1):
        playable = _sensible(table, playable)
    plain = playable & deck.plain
    if not plain:
        longest = max([(hand & deck.in_suit[suit]).bit_count() * 4 + suit for suit in range(4)])
        return 4 * (playable.bit_length() - 1) + longest % 4
    card = plain.bit_length() - 1
    if plain & ~deck.in_suit[deck.suit[card]]:
        best = 0
        for suit in range(4):
            if options := plain & deck.in_suit[suit]:
                length = (hand & deck.in_suit[suit]).bit_count()
                best = max(best, length * 64 + options.bit_length() - 1)
        card = best % 64
    return 4 * card + deck.suit[card]


def _sensible(table: Table, cards: int) -> int:
    deck, hands = table.deck, table.hands
    finishers = hands[table.turn] & deck.finishers
    if not finishers & (finishers - 1):
        cards = cards & ~finishers or cards
    if cards & deck.with_action:
        following = hands[(table.turn + table.direction) % len(hands)]
        if following.bit_count() <= ABOUT_TO_GO_OUT:
            return cards & deck.attacks or cards & (deck.skips | deck.reverses) or cards
    return cards
