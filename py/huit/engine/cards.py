"""Cards, as the two letters that a record writes: a rank, then a suit."""

from typing import TypeAlias

from huit.engine.refusal import Refusal, excerpt

Card: TypeAlias = str
Rank: TypeAlias = str
Suit: TypeAlias = str
Cards: TypeAlias = tuple[Card, ...]

RANKS: tuple[Rank, ...] = tuple("A23456789TJQK")
SUITS: tuple[Suit, ...] = tuple("CDHS")
JOKER: Rank = "X"

_FULL_DECK: Cards = tuple(rank + suit for suit in SUITS for rank in RANKS)

# Deal numbers shuffle these sequences, so their order is fixed for good.
DECKS: dict[int, Cards] = {
    32: tuple(card for card in _FULL_DECK if card[0] not in "23456"),
    36: tuple(card for card in _FULL_DECK if card[0] not in "2345"),
    52: _FULL_DECK,
    54: (*_FULL_DECK, "XR", "XB"),
}
_KNOWN = frozenset(DECKS[54])
_STEPS = {rank + RANKS[(n + step) % 13] for n, rank in enumerate(RANKS) for step in (1, -1)}


def rank_of(card: Card) -> Rank:
    return card[0]


def suit_of(card: Card) -> Suit | None:
    """The card's suit; a joker has none."""
    return None if card[0] == JOKER else card[1]


def are_neighbours(card: Card, other: Card) -> bool:
    """Of one suit, and one rank apart. The ace lies between the king and the 2."""
    return card[1] == other[1] and card[0] + other[0] in _STEPS


def without(cards: Cards, taken: Cards) -> Cards:
    """One copy goes for each card taken: a hand may hold the same card twice."""
    left = list(cards)
    for card in taken:
        left.remove(card)
    return tuple(left)


def parse_card(text: str) -> Card:
    """Read a card in either case, with `10` or `T` for a ten."""
    card = text.strip().upper().replace("10", "T", 1)
    if card not in _KNOWN:
        raise Refusal("“{text}” is not a card", text=excerpt(text))
    return card


def parse_rank(text: str) -> Rank:
    rank = text.strip().upper().replace("10", "T")
    if rank not in (*RANKS, JOKER):
        raise Refusal("“{text}” is not a rank", text=excerpt(text))
    return rank


def parse_cards(text: str) -> Cards:
    return tuple(word if word in _KNOWN else parse_card(word) for word in text.split())
