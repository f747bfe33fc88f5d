"""The differences between two moves that speak for the first, each with its weight.

A weight is roughly what the difference adds to the expert's score, in tenths of its unit. The
heaviest is the likeliest cause of its choice.
"""

from collections.abc import Iterator
from typing import TypeAlias

from huit.engine.cards import Card, Suit, rank_of, suit_of
from huit.engine.legal import answer
from huit.engine.moves import CATCH, TAKE, WAIT
from huit.engine.rules import MAX_RESHUFFLES
from huit.engine.view import View
from huit.players import known
from huit.players.aftermath import Aftermath
from huit.players.classic import ABOUT_TO_GO_OUT
from huit.players.reasons import Reason

Weighed: TypeAlias = Iterator[tuple[int, Reason]]

_DECISIVE = 1000
_BLOWS = ("attack", "skip")
_SLIGHT = 3  # a difference that weighs less explains nothing
# A draw on a suit, by how many of it the player may have picked up since.
_LACK = (45, 28, 10)


class Contrasts:
    """Those of one position, which works out once what its moves have in common."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._opponents = known.opponents(view)
        self._lacks = {seat: known.lacks(view, seat) for seat in self._opponents}
        self._drew_on = {seat: known.drew_on(view, seat) for seat in self._opponents}
        self._unseen = known.unseen_cards(view)
        self._unseen_suits = known.unseen(view).suits

    def strongest(self, move: Aftermath, other: Aftermath) -> Reason | None:
        found = [
            *self._decisive(move, other),
            *self._effects(move, other),
            *self._kept(move, other),
            *self._shed(move, other),
        ]
        if move.move.card and other.move.card:
            for contrast in (self._own_cards, self._suit_left, self._rank_left):
                found += contrast(move, other)
        weight, reason = max(found, key=lambda weighed: weighed[0], default=(0, None))
        return reason if weight >= _SLIGHT else None

    def _decisive(self, move: Aftermath, other: Aftermath) -> Weighed:
        view = self._view
        penalty = min(view.rules.call_penalty, view.drawable)
        if other.kept and not move.kept:
            yield _DECISIVE, hand_emptied(view)
        if move.move == CATCH and view.last_card and penalty:
            yield _DECISIVE, Reason("catches", view.last_card.seat, count=penalty)
        if move.move.call and other.misses_call and penalty:
            yield _DECISIVE, Reason("calls", count=view.rules.call_penalty)
        if move.move.card and other.move == TAKE and view.drawable:
            yield _DECISIVE, Reason("answers-attack", count=min(view.owed, view.drawable))
        if move.move.card and other.move == WAIT:
            yield _DECISIVE, Reason("passes-skip", self._opponents[0])

    def _effects(self, move: Aftermath, other: Aftermath) -> Weighed:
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

    def _kept(self, move: Aftermath, other: Aftermath) -> Weighed:
        if other.role.wild and not move.role.wild and move.move != CATCH:
            yield 100, Reason("keeps-wild")
        for card in other.move.cards:
            if card not in move.kept or not other.role.action:
                continue
            if self._answers(card) and not any(map(self._answers, other.kept)):
                yield 55, Reason("keeps-answer", cards=(card,))
            elif other.role.action not in ("shield", move.role.action):
                yield 40 if other.attack else 22, Reason("keeps-action", cards=(card,))

    def _shed(self, move: Aftermath, other: Aftermath) -> Weighed:
        view, laid = self._view, move.move.cards
        if laid and move.kept and not (other.move.card or move.misses_call):
            yield 60, Reason("sheds-card", count=len(move.kept))
        if len(laid) > max(len(other.move.cards), 1):
            yield 61, Reason("sheds-twins", count=len(laid))
        for card in laid:
            if card in other.kept and not view.role(card).can_finish:
                weight = 70 if move.can_finish > other.can_finish else 18
                yield weight, Reason("sheds-non-finisher", cards=(card,))
        # Only a match to a score is decided by points.
        if isinstance(view.target, int) and (more := move.points - other.points) > 0:
            leader = min(self._opponents, key=view.counts.__getitem__)
            if self._is_close(leader):
                yield min(3 * more, 65), Reason("sheds-in-time", leader, count=move.points)
            elif not move.role.wild:
                yield min(more, 20), Reason("sheds-points", count=move.points)

    def _own_cards(self, move: Aftermath, other: Aftermath) -> Weighed:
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

    def _suit_left(self, move: Aftermath, other: Aftermath) -> Weighed:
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
        few, many = self._unseen_suits[suit], self._unseen_suits[rival]
        reason = Reason("scarce-suit", suit=suit, count=few, versus=many, other_suit=rival)
        yield min(9 * (many - few), 44), reason

    def _drew(self, weight: int, seat: int, suit: Suit, rival: Suit) -> Weighed:
        drew_on = self._drew_on[seat]
        if suit not in drew_on:  # they passed on it, with no stock left
            return
        if rival in drew_on:
            if drew_on.index(suit) > drew_on.index(rival):
                yield weight, Reason("opponent-drew-later", seat, suit, other_suit=rival)
        elif self._is_close(seat):
            yield weight, Reason("leader-drew-on-suit", seat, suit, self._view.counts[seat])
        else:
            yield weight, Reason("opponent-drew-on-suit", seat, suit)

    def _rank_left(self, move: Aftermath, other: Aftermath) -> Weighed:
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
        most = self._lacks[seat].get(suit or "", len(_LACK))
        return _LACK[most] if most < len(_LACK) else 0

    def _is_close(self, seat: int) -> bool:
        return self._view.counts[seat] <= ABOUT_TO_GO_OUT

    def _answers(self, card: Card) -> bool:
        rules, role = self._view.rules, self._view.role(card)
        attacks = (top for top in self._unseen if rules.role(top).action == "attack")
        return any(answer(rules, top, suit_of(top), card, role) for top in attacks)


def hand_emptied(view: View) -> Reason:
    count = view.countdown[view.seat] - 1 if view.countdown else 0
    has_cards = view.stock_size or view.reshuffles < MAX_RESHUFFLES
    return Reason("steps-down", count=count) if count and has_cards else Reason("goes-out")
