"""What may be said for one move against another.

A kind of reason is a fact of the rules, or a habit that the bench has shown to win.
"""

from collections import Counter
from collections.abc import Callable
from functools import cached_property
from typing import Literal, NamedTuple, TypeAlias

from huit.engine.cards import Card, Suit, rank_of, suit_of, without
from huit.engine.legal import misses_call, obstacle
from huit.engine.moves import CATCH, TAKE, Move
from huit.engine.view import View, foresee
from huit.players import known
from huit.players.classic import ABOUT_TO_GO_OUT

# Each is true of the move, and false of the other.
ReasonKind: TypeAlias = Literal[
    "only-move",  # nothing else is legal, but for forgetting the call
    "goes-out",  # it empties the hand, and wins: under playing on, the best place left
    "steps-down",  # it empties the hand, and play goes on with a new one of `count`
    "catches",  # `seat` has missed the call, and takes `count` cards
    "calls",  # it makes the call, which costs `count` cards to miss
    "answers-attack",  # it spares the player the `count` cards owed, or all that are left
    "sheds-non-finisher",  # it lays `card`, and keeps one that may be played last
    "attacks-leader",  # it attacks or skips `seat`, who has `count` cards, two at most
    "keeps-wild",  # the other move lays a wild, which this one keeps
    "longest-suit",  # it names `suit`, and keeps `count`: of none more, wilds like `card` aside
    "opponent-drew-on-suit",  # `seat`, with `count` cards, must follow `suit`, and drew on it
    "sheds-points",  # it lays `count` points, and the other move clearly fewer
    "best-odds",  # no reason
]
_CLEARLY_MORE = 3  # points
_BLOWS = ("attack", "skip", "skip-pending")


class Reason(NamedTuple):
    kind: ReasonKind
    seat: int | None = None
    suit: Suit | None = None
    count: int = 0  # type: ignore[assignment]  # hides `tuple.count`, which nobody needs here
    card: Card = ""


NO_REASON = Reason("best-odds")


class AfterMove:
    """What a legal move would leave, as far as its player can tell."""

    def __init__(self, view: View, move: Move) -> None:
        self.view, self.move = view, move
        self.state, events = foresee(view, move)
        self.events = {event.kind: event for event in events}
        self.kept = without(view.hand, move.cards)
        self.roles = [view.role(card) for card in move.cards]
        self.blow = next((it for it in events if it.kind in _BLOWS), None)

    @property
    def emptied(self) -> Reason | None:
        """None if the move keeps a card, or ends on one that draws."""
        if step := self.events.get("step-down"):
            return Reason("steps-down", count=step.count)
        return None if self.state.hands[self.view.seat] else Reason("goes-out")

    @cached_property
    def suits(self) -> Counter[Suit | None]:
        """Of the cards kept. A wild is of no suit."""
        return Counter(suit_of(card) for card in self.kept if not self.view.role(card).wild)

    @property
    def names_short_suit(self) -> bool:
        suit = self.move.suit
        return suit is not None and self.suits[suit] < max(self.suits.values(), default=0)

    @cached_property
    def follower(self) -> int | None:
        """The opponent who must then follow a suit."""
        state = self.state
        is_plain = not (state.owed or state.skip_pending or state.demand or state.outcome)
        is_theirs = self.move.card and state.suit and state.turn != self.view.seat
        return state.turn if is_plain and is_theirs else None

    @cached_property
    def is_weak_suit(self) -> bool:
        """Whether the follower drew on the suit, and can have picked up none of it since."""
        seat, suit = self.follower, self.state.suit
        return seat is not None and suit in known.drew_on(self.view, seat) and suit in self._lacked

    @cached_property
    def fits(self) -> Counter[bool]:
        """How many of the hidden cards that the follower may hold would go on it, and would not."""
        state = self.state
        return Counter(
            obstacle(state, card) is None
            for card in known.unseen_cards(self.view)
            if state.role(card).wild or suit_of(card) not in self._lacked
        )

    @cached_property
    def _lacked(self) -> list[Suit]:
        return [suit for suit, most in known.lacks(self.view, self.state.turn).items() if not most]


def are_alike(view: View, one: Move, other: Move) -> bool:
    """The same but for the order of the cards underneath, or for which of two equal wilds."""

    def essence(move: Move) -> object:
        if move.suit:
            return rank_of(move.card), view.role(move.card), move.suit, move.call
        return move.kind, sorted(move.cards), move.cards[-1:], move.rank, move.call

    return essence(one) == essence(other)


def tell_apart(after: AfterMove, other: AfterMove) -> Reason | None:
    """The first kind that speaks for either move decides, so no two reasons ever disagree."""
    for compare in (_by_the_rules, *HABITS.values()):
        if reason := compare(after, other):
            return reason
        if compare(other, after):
            break
    return None


def _by_the_rules(after: AfterMove, other: AfterMove) -> Reason | None:
    view = after.view
    if after.emptied or other.emptied:
        return None if other.emptied else after.emptied
    if CATCH in (after.move, other.move):
        paid = after.events["forgot"] if other.move != CATCH else None
        return Reason("catches", paid.seat, count=paid.count) if paid and paid.count else None
    if after.move.call and view.drawable and misses_call(view, other.move):
        return Reason("calls", count=view.rules.call_penalty)
    return None


def _answers_attack(after: AfterMove, other: AfterMove) -> Reason | None:
    if after.move.card and other.move == TAKE and (count := other.events["take"].count):
        return Reason("answers-attack", count=count)
    return None


def _sheds_non_finisher(after: AfterMove, other: AfterMove) -> Reason | None:
    role = after.view.role
    if any(role(card).can_finish for card in other.kept):
        return None
    shed = [card for card in after.move.cards if card in other.kept]
    if shed and any(role(card).can_finish for card in after.kept):
        return Reason("sheds-non-finisher", card=shed[0])
    return None


def _attacks_leader(after: AfterMove, other: AfterMove) -> Reason | None:
    if after.blow and other.move.card and not other.blow:
        count = after.view.counts[after.blow.seat]
        if count <= ABOUT_TO_GO_OUT:
            return Reason("attacks-leader", after.blow.seat, count=count)
    return None


def _keeps_wild(after: AfterMove, other: AfterMove) -> Reason | None:
    """Not one that may not be played last, which a later turn would have to get rid of."""
    is_spent = any(role.wild and role.can_finish for role in other.roles)
    is_kept = after.move.card and not any(role.wild for role in after.roles)
    return Reason("keeps-wild") if is_spent and is_kept else None


def _longest_suit(after: AfterMove, other: AfterMove) -> Reason | None:
    if not (suit := after.move.suit) or after.names_short_suit or not other.names_short_suit:
        return None
    wilds = (card for card in after.kept if after.view.role(card).wild and suit_of(card))
    return Reason("longest-suit", suit=suit, count=after.suits[suit], card=next(wilds, ""))


def _drew_on_suit(after: AfterMove, other: AfterMove) -> Reason | None:
    """Wilds and cards of the same rank count too: it must be the harder card to follow."""
    seat, suit = after.follower, after.state.suit
    if seat is None or seat != other.follower or suit == other.state.suit:
        return None
    if after.names_short_suit or not after.is_weak_suit or other.is_weak_suit:
        return None
    count = after.view.counts[seat]
    may_draw = after.state.drawable and after.fits[False] >= count
    is_harder = may_draw and after.fits[True] < other.fits[True]
    return Reason("opponent-drew-on-suit", seat, suit, count) if is_harder else None


def _sheds_points(after: AfterMove, other: AfterMove) -> Reason | None:
    """Only of cards with no effect, whose points are all that sets them apart."""
    view = after.view
    if not other.move.card or any(role.has_effect for role in after.roles + other.roles):
        return None
    points = view.rules.total(after.move.cards)
    if points < view.rules.total(other.move.cards) + _CLEARLY_MORE:
        return None
    do_count = view.target is not None and view.scoring.name in ("points", "penalties")
    lets_off = other.state.suit != after.state.suit and other.is_weak_suit
    return Reason("sheds-points", count=points) if do_count and not lets_off else None


Habit: TypeAlias = Callable[[AfterMove, AfterMove], Reason | None]
# In order of priority, which is that of the help's strategy tips. `bench --only reasons` has
# what each gains.
HABITS: dict[ReasonKind, Habit] = {
    "answers-attack": _answers_attack,
    "sheds-non-finisher": _sheds_non_finisher,
    "attacks-leader": _attacks_leader,
    "keeps-wild": _keeps_wild,
    "longest-suit": _longest_suit,
    "opponent-drew-on-suit": _drew_on_suit,
    "sheds-points": _sheds_points,
}
