"""What may be said for one move against another, and which of it weighs most."""

from collections import Counter
from collections.abc import Iterator
from functools import cache, partial
from itertools import combinations
from typing import Literal, NamedTuple, TypeAlias

from huit.engine.cards import SUITS, Card, Cards, Suit, rank_of, suit_of, without
from huit.engine.legal import answer, in_effect, misses_call, stays_in
from huit.engine.length import Rounds
from huit.engine.moves import CATCH, TAKE, WAIT, Move
from huit.engine.round import next_in
from huit.engine.rules import PLAIN
from huit.engine.view import View
from huit.players import known
from huit.players.classic import ABOUT_TO_GO_OUT

# Each is true of the move, and false of the other. "Close to going out" is two cards or fewer.
ReasonKind: TypeAlias = Literal[
    "only-move",  # nothing else is legal, but for forgetting the call
    "goes-out",  # it empties the hand, and wins: under playing on, the best place left
    "steps-down",  # it empties the hand, and play goes on with a new one of `count`
    "catches",  # `seat` has missed the call, and takes `count` cards
    "calls",  # it makes the call, which costs `count` cards to miss
    "answers-attack",  # it spares the player the `count` cards owed, or all that are left
    "passes-skip",  # `seat` is to be skipped in the player's place
    # What it does to the others.
    "attacks-leader",  # it attacks or skips `seat`, who is close to going out with `count` cards
    "turns-away",  # it reverses play away from `seat`, likewise
    "attacks",  # `seat` then owes `count` cards
    "skips",  # `seat` loses a turn
    "plays-again",  # the player keeps the turn, and can follow with another card
    # The suit that it leaves to follow.
    "opponent-drew-on-suit",  # `seat` drew on `suit`, and never on the other move's
    "leader-drew-on-suit",  # the same, and they are close to going out with `count` cards
    "opponent-drew-later",  # `seat` drew on `suit` since they last did on `other_suit`
    "avoids-named-suit",  # it does not leave `suit`, which `seat` named with their last play
    "scarce-suit",  # `count` cards of `suit` are unseen, and `versus`, more, of `other_suit`
    "hard-to-switch",  # `count` unseen cards have its rank, and `versus`, more, the other's
    "longest-suit",  # the hand keeps `count` cards of `suit`, wilds too, and of no suit more
    "keeps-follow-up",  # a card that is kept and not wild, the one in `cards`, would go on it
    # What it keeps.
    "keeps-wild",  # a wild was playable, and stays in hand
    "keeps-answer",  # the one in `cards`, which answers an attack that is still unseen
    "keeps-action",  # the one in `cards`, which attacks, skips, reverses or plays again
    "keeps-pair",  # `cards`, two of a rank
    # What it gets rid of.
    "sheds-card",  # it lays a card, and leaves `count`
    "sheds-twins",  # it lays `count` cards, two or more
    "sheds-non-finisher",  # it lays the one in `cards`, which may not be played last
    "sheds-points",  # it lays `count` points, and the other move fewer
    "sheds-in-time",  # the same, while `seat` is close to going out
    # Nothing simple.
    "close-call",  # the expert scores the two about the same
    "best-odds",  # by the expert's estimate, it has the better chance to win
]
UNEXPLAINED: tuple[ReasonKind, ...] = ("close-call", "best-odds")


class Reason(NamedTuple):
    kind: ReasonKind
    seat: int | None = None
    suit: Suit | None = None
    count: int = 0  # type: ignore[assignment]  # hides `tuple.count`, which nobody needs here
    versus: int = 0
    other_suit: Suit | None = None
    cards: Cards = ()
    instead_of: Move | None = None  # in a hint, the other move


Weighed: TypeAlias = Iterator[tuple[int, Reason]]

_DECISIVE = 1000
_BLOWS = ("attack", "skip")
_SLIGHT = 3  # a difference that weighs less explains nothing
# A draw on a suit, by how many of it the player may have picked up since.
_LACK = (45, 28, 10)


class AfterMove:
    """What a move would leave, as far as its player can tell. A wild is of no suit and no pair."""

    def __init__(self, view: View, move: Move) -> None:
        self._view = view
        self.move = move
        self.top = move.cards[-1] if move.card else view.top
        self.role = view.role(self.top) if move.card else PLAIN
        self.suit = (move.suit or suit_of(self.top)) if move.card else view.suit
        # Not after a demand, nor after a wild that names nothing.
        self.leaves_suit = bool(move.card) and self.role.names_suit and not move.rank
        self._in_effect = in_effect(view, move.cards)
        self.points = view.rules.total(move.cards)
        self.kept = without(view.hand, move.cards)
        self.can_finish = any(view.role(card).can_finish for card in self.kept)
        self.plain = tuple([card for card in self.kept if not view.role(card).wild])
        self.suits = Counter(filter(None, map(suit_of, self.plain)))
        pairs = (two for two in combinations(self.plain, 2) if rank_of(two[0]) == rank_of(two[1]))
        self.pairs = {rank_of(two[0]): two for two in pairs}
        # The cards that it adds to what the next player owes.
        self.attack = self.role.attack * self._in_effect if self.role.action == "attack" else 0
        # Whether the next player must answer the card, or give in to it.
        is_skip = self.role.action == "skip"
        self.is_blow = self.attack > 0 or (is_skip and (self.role.passed_on or view.skip_pending))

    @property
    def next_seat(self) -> int:
        """After a card."""
        view, action, others = self._view, self.role.action, self._view.still_in - 1
        if action == "again" or (action == "reverse" and others == 1):
            return view.seat
        if action == "reverse":
            return next_in(view.seat, -view.direction, len(view.counts), view.gone_out)
        seat = view.seat_after(view.seat)
        if action == "skip" and not self.is_blow:
            for _ in range(min(self._in_effect, others) if view.rules.skips_add_up else 1):
                seat = view.seat_after(seat)
        return seat

    @property
    def follower(self) -> int | None:
        """The opponent who has to follow the card in the usual way, if nobody answers a blow."""
        view, seat = self._view, self.next_seat
        if self.is_blow and not (self.attack and view.rules.play_after_penalty):
            seat = view.seat_after(seat)
        return seat if self.move.card and seat != view.seat else None

    @property
    def follow_ups(self) -> Cards:
        rank = rank_of(self.top)
        fitting = [it for it in self.plain if suit_of(it) == self.suit or rank_of(it) == rank]
        fitting = fitting if self.role.names_suit else list(self.plain)
        return tuple(fitting) if len(self.kept) > 1 or self.can_finish else ()

    @property
    def plays_again(self) -> bool:
        return bool(self.move.card and self.next_seat == self._view.seat and self.follow_ups)

    @property
    def may_play_on(self) -> bool:
        """Whether a second card could come at once, be it a wild."""
        has_wild = len(self.kept) > len(self.plain)
        is_kept = bool(self.move.card) and self.next_seat == self._view.seat
        return is_kept and (has_wild or self.plays_again)

    @property
    def longest(self) -> int:
        return max(map(self.shown, SUITS))

    @property
    def is_in_longest_suit(self) -> bool:
        """With the wilds and without: they make no suit long, but the player sees them there."""
        most = max(self.suits.values(), default=0)
        return 0 < most == self.suits[self.suit or ""] and self.shown(self.suit) == self.longest

    def shown(self, suit: Suit | None) -> int:
        """The cards kept of a suit, as the player would count them: with its wilds."""
        return sum(suit_of(card) == suit for card in self.kept)


def are_alike(view: View, one: Move, other: Move) -> bool:
    """The same but for the order of the cards underneath, or for which of two equal wilds."""

    def essence(move: Move) -> object:
        if move.suit:
            return rank_of(move.card), view.role(move.card), move.suit, move.call
        return move.kind, sorted(move.cards), move.cards[-1:], move.rank, move.call

    return essence(one) == essence(other)


class Differences:
    """What speaks for one move against another, in one position.

    A weight is roughly what the difference adds to the expert's score, in tenths of its unit. The
    heaviest is the likeliest cause of its choice.
    """

    def __init__(self, view: View) -> None:
        self._view = view
        self._opponents = known.opponents(view)
        self._lacks = cache(partial(known.lacks, view))  # by seat
        self._unseen = known.unseen_cards(view)

    def strongest(self, move: AfterMove, other: AfterMove) -> Reason | None:
        found = [
            *self._decisive(move, other),
            *self._effects(move, other),
            *self._kept(move, other),
            *self._shed(move, other),
        ]
        if move.leaves_suit and other.leaves_suit:
            for difference in (self._own_cards, self._suit_left, self._rank_left):
                found += difference(move, other)
        weight, reason = max(found, key=lambda weighed: weighed[0], default=(0, None))
        return reason if weight >= _SLIGHT else None

    def _decisive(self, move: AfterMove, other: AfterMove) -> Weighed:
        view = self._view
        penalty = min(view.rules.call_penalty, view.drawable)
        if (emptied := hand_emptied(view, move.move)) and not hand_emptied(view, other.move):
            yield _DECISIVE, emptied
        if move.move == CATCH and view.last_card and penalty:
            yield _DECISIVE, Reason("catches", view.last_card.seat, count=penalty)
        if move.move.call and misses_call(view, other.move) and penalty:
            yield _DECISIVE, Reason("calls", count=view.rules.call_penalty)
        if move.move.card and other.move == TAKE and view.drawable:
            yield _DECISIVE, Reason("answers-attack", count=min(view.owed, view.drawable))
        if move.move.card and other.move == WAIT:
            yield _DECISIVE, Reason("passes-skip", self._opponents[0])

    def _effects(self, move: AfterMove, other: AfterMove) -> Weighed:
        if not move.kept:
            return
        following, action = self._opponents[0], move.role.action
        count, is_close = self._view.counts[following], self._is_close(following)
        if is_close and action in _BLOWS and other.role.action not in _BLOWS:
            yield 80, Reason("attacks-leader", following, count=count)
        if move.attack > other.attack and not self._view.owed:
            yield 25, Reason("attacks", following, count=move.attack)
        if action == "skip" and other.role.action != "skip" and not move.is_blow:
            yield 15, Reason("skips", following)
        is_turned = action == "reverse" and len(self._opponents) > 1
        if is_turned and is_close and other.move.card and other.next_seat == following:
            yield 45, Reason("turns-away", following, count=count)
        if move.plays_again and not other.may_play_on:
            yield 50, Reason("plays-again")

    def _kept(self, move: AfterMove, other: AfterMove) -> Weighed:
        if other.role.wild and not move.role.wild and move.move != CATCH:
            yield 100, Reason("keeps-wild")
        for card in other.move.cards:
            role = self._view.role(card)
            if card not in move.kept or card in other.kept or role.action in (None, "demand"):
                continue
            if self._answers(card) and not any(map(self._answers, other.kept)):
                yield 55, Reason("keeps-answer", cards=(card,))
            elif role.action not in ("shield", move.role.action):
                yield 40 if role.attack else 22, Reason("keeps-action", cards=(card,))

    def _shed(self, move: AfterMove, other: AfterMove) -> Weighed:
        view, laid = self._view, move.move.cards
        if laid and move.kept and not (other.move.card or misses_call(view, move.move)):
            yield 60, Reason("sheds-card", count=len(move.kept))
        if len(laid) > max(len(other.move.cards), 1):
            yield 61, Reason("sheds-twins", count=len(laid))
        for card in laid:
            if card in other.kept and card not in move.kept and not view.role(card).can_finish:
                weight = 70 if move.can_finish > other.can_finish else 18
                yield weight, Reason("sheds-non-finisher", cards=(card,))
        points_decide = isinstance(view.target, int | Rounds) and not view.rules.playing_on
        if points_decide and (more := move.points - other.points) > 0:
            leader = min(self._opponents, key=view.counts.__getitem__)
            if self._is_close(leader):
                yield min(3 * more, 65), Reason("sheds-in-time", leader, count=move.points)
            elif not move.role.wild:
                yield min(more, 20), Reason("sheds-points", count=move.points)

    def _own_cards(self, move: AfterMove, other: AfterMove) -> Weighed:
        if move.follow_ups and not other.follow_ups:
            is_soon = (move.role.wild and other.role.wild) or move.follower is None
            weight = 50 if is_soon else 16
            yield weight, Reason("keeps-follow-up", cards=move.follow_ups[:1])
        count = move.shown(move.suit)
        if move.is_in_longest_suit and other.shown(other.suit) < min(count, other.longest):
            yield 14, Reason("longest-suit", suit=move.suit, count=count)
        if len(move.pairs) > len(other.pairs):
            pair = next(cards for rank, cards in move.pairs.items() if rank not in other.pairs)
            yield 12, Reason("keeps-pair", cards=pair)

    def _suit_left(self, move: AfterMove, other: AfterMove) -> Weighed:
        suit, rival = move.suit, other.suit
        if not (suit and rival) or suit == rival or move.follower is None:
            return
        for seat in self._opponents:
            is_close = self._is_close(seat)
            if (lack := self._lack(seat, suit) - self._lack(seat, rival)) > 0:
                # The suit may well change before it reaches a later player.
                weight = (lack + 20 * is_close) // (1 if seat == move.follower else 4)
                yield from self._drew(weight, seat, suit, rival)
            if known.asked_for(self._view, seat) == rival:
                yield 55 if is_close else 20, Reason("avoids-named-suit", seat, rival)
        unseen = known.unseen(self._view).suits
        few, many = unseen[suit], unseen[rival]
        reason = Reason("scarce-suit", suit=suit, count=few, versus=many, other_suit=rival)
        yield min(9 * (many - few), 44), reason

    def _drew(self, weight: int, seat: int, suit: Suit, rival: Suit) -> Weighed:
        drew_on = known.drew_on(self._view, seat)
        if suit not in drew_on:  # they passed on it, with no stock left
            return
        if rival in drew_on:
            if drew_on.index(suit) > drew_on.index(rival):
                yield weight, Reason("opponent-drew-later", seat, suit, other_suit=rival)
        elif self._is_close(seat):
            yield weight, Reason("leader-drew-on-suit", seat, suit, self._view.counts[seat])
        else:
            yield weight, Reason("opponent-drew-on-suit", seat, suit)

    def _rank_left(self, move: AfterMove, other: AfterMove) -> Weighed:
        if move.role.wild or other.role.wild or move.is_blow or move.follower is None:
            return
        few, many = (
            sum(rank_of(card) == rank_of(top) for card in self._unseen)
            for top in (move.top, other.top)
        )
        # For a player who lacks the suit, a card of the same rank is the only plain way out.
        each = 16 if self._lack(move.follower, move.suit) else 6
        yield each * (many - few), Reason("hard-to-switch", count=few, versus=many)

    def _lack(self, seat: int, suit: Suit | None) -> int:
        most = self._lacks(seat).get(suit or "", len(_LACK))
        return _LACK[most] if most < len(_LACK) else 0

    def _is_close(self, seat: int) -> bool:
        return self._view.counts[seat] <= ABOUT_TO_GO_OUT

    def _answers(self, card: Card) -> bool:
        rules, role = self._view.rules, self._view.role(card)
        attacks = (top for top in self._unseen if rules.role(top).action == "attack")
        return any(answer(rules, top, suit_of(top), card, role) for top in attacks)


def hand_emptied(view: View, move: Move) -> Reason | None:
    """None if the move keeps a card, or ends on one that draws."""
    if len(move.cards) < len(view.hand):
        return None
    if view.would_step_down:
        return Reason("steps-down", count=view.countdown[view.seat] - 1)
    return None if stays_in(view, move.cards[-1]) else Reason("goes-out")
