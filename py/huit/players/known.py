"""What a seat can work out about the hidden cards, from its view alone."""

from collections.abc import Iterator
from typing import NamedTuple

from huit.engine.cards import SUITS, Card, Cards, Suit, suit_of, without
from huit.engine.events import Event
from huit.engine.rules import FIRST_WILD, counted_rank
from huit.engine.view import View


class Unseen(NamedTuple):
    """The cards in the other hands and the stock."""

    suits: dict[Suit, int]  # without the wilds
    wilds: int
    attacks: int  # each also counted in its suit, or among the wilds


def opponents(view: View) -> list[int]:
    """Those still in the round, in the order of play."""
    players = len(view.counts)
    seats = [(view.seat + step * view.direction) % players for step in range(1, players)]
    return [seat for seat in seats if seat not in view.gone_out]


def unseen_cards(view: View) -> Cards:
    return without(view.rules.cards_for(len(view.counts)), view.hand + view.pile)


def unseen(view: View) -> Unseen:
    """A card is a wild or an attack if it is one for any opponent."""
    suits, wilds, attacks = dict.fromkeys(SUITS, 0), 0, 0
    wild_ranks = {view.wild_rank(seat) for seat in range(len(view.counts)) if seat != view.seat}
    for card in unseen_cards(view):
        roles = [view.rules.role(card, wild) for wild in wild_ranks]
        attacks += any(role.action == "attack" for role in roles)
        if any(role.wild for role in roles):
            wilds += 1
        elif suit := suit_of(card):
            suits[suit] += 1
    return Unseen(suits, wilds, attacks)


def lacks(view: View, seat: int) -> dict[Suit, int]:
    """The suits that the seat drew or passed on, with how many of each they hold at most.

    Wilds belong to no suit. It is certain, unless the rules let a player draw by choice.
    """
    hand = _HiddenHand(view)
    for event, to_follow in _events_of(view, seat):
        hand.follow(event, to_follow)
    most = {suit: sum(suit not in card for card in hand.cards) for suit in SUITS}
    return {suit: count for suit, count in most.items() if count < len(hand.cards)}


def drew_on(view: View, seat: int) -> list[Suit]:
    """Each suit that the seat drew on in this round, the latest last."""
    suits = [suit for event, suit in _events_of(view, seat) if suit and event.kind == "draw"]
    return [*dict.fromkeys(reversed(suits))][::-1]


def _events_of(view: View, seat: int) -> Iterator[tuple[Event, Suit | None]]:
    """Each with the suit that was to follow: none under a demand, or when any card could."""
    rules, to_follow, is_demanded = view.rules, None, False
    for event in view.history:
        if event.seat == seat:
            yield event, None if is_demanded else to_follow
        if event.kind == "deal":
            is_open = rules.starter_counts and rules.dealt_role(event.card).wild
            to_follow = None if is_open else suit_of(event.card)
        elif event.kind == "play":
            own = suit_of(event.card) if rules.role(event.card).names_suit else None
            to_follow = event.suit or own
        if event.kind in ("play", "demand", "lapse"):
            is_demanded = event.kind == "demand"


class _HiddenHand:
    """For each card, oldest first, the suits that it is not of. An older card has more."""

    def __init__(self, view: View) -> None:
        self._rules = rules = view.rules
        self._wild = FIRST_WILD
        self._drew_for_want = False  # of anything to play, on this turn
        self.cards: list[set[Suit]] = [set() for _ in range(rules.hand_size(len(view.counts)))]
        self._has_just_drawn = False

    def follow(self, event: Event, to_follow: Suit | None) -> None:
        if event.kind == "reshuffle":
            return
        if event.kind in ("draw", "pass"):
            self._could_not_follow(to_follow)
        if event.kind in ("draw", "receive"):
            self.cards.append(set())
        elif event.kind == "play":
            self._play(event.card)
        elif event.kind == "step-down":
            self._wild = counted_rank(event.count)
        self._has_just_drawn = event.kind == "draw" and not self._rules.draw_ends_turn

    def _could_not_follow(self, suit: Suit | None) -> None:
        # A lone card may be of the suit, and one that is not allowed to be played last.
        finishers = (self._rules.role(card).can_finish for card in self._rules.cards)
        self._drew_for_want = len(self.cards) > 1 or all(finishers)
        if suit and self._drew_for_want:
            for card in self.cards:
                card.add(suit)

    def _play(self, played: Card) -> None:
        suit = None if self._rules.role(played, self._wild).wild else suit_of(played)
        if self._has_just_drawn and self._drew_for_want:
            self.cards.pop()
            return
        if suit and all(suit in card for card in self.cards):  # so they drew by choice
            for card in self.cards:
                card.remove(suit)
        # Of the cards that it may have been, the oldest: what is said of the rest then holds.
        self.cards.remove(next(card for card in self.cards if suit not in card))
