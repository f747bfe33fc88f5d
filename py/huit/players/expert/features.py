"""A move as the network sees it: about a hundred small numbers on the position that it leaves.

Each is a byte, with UNIT for "one" or "sure". The weights are trained on exactly this list.
"""

from typing import Final

from huit.engine.length import Target
from huit.engine.rules import Rules
from huit.engine.view import View
from huit.players.expert.belief import CERTAIN, Belief
from huit.players.expert.deck import DRAW, PASS, TAKE, UNDER, WAIT, members, suit_number
from huit.players.known import opponents

UNIT: Final = 64
_CARD: Final = UNIT // 4  # one card, in a count


class _Opponent:
    """What one opponent probably holds."""

    def __init__(self, belief: Belief, seat: int, own_hand: int) -> None:
        self.deck = deck = belief.decks[seat]
        self.seat = seat
        self.count = belief.counts[seat]
        self.chances = belief.chances(seat)
        held = [0, 0, 0, 0]
        wilds = points = 0
        for card, chance in enumerate(self.chances):
            points += chance * deck.points[card]
            if deck.wilds >> card & 1:
                wilds += chance
            else:
                held[deck.suit[card]] += chance
        self.points = points // CERTAIN
        self.suit_length = [length * UNIT // (2 * CERTAIN) for length in held]
        self.lacks_suit = [self._none_among(length) for length in held]
        self.lacks_wild = self._none_among(wilds)
        self.lacks_rank = {card: self.lacks(deck.same_rank[card]) for card in members(own_hand)}

    def lacks(self, cards: int) -> int:
        """The chance out of UNIT of holding none of these cards."""
        return self._none_among(sum([self.chances[card] for card in members(cards)]))

    def _none_among(self, expected: int) -> int:
        """As if each card of the hand had an equal share of the expected number."""
        miss = max(0, CERTAIN - expected // self.count)
        chance = CERTAIN
        for _ in range(self.count):
            chance = chance * miss // CERTAIN
        return chance * UNIT // CERTAIN

    def summary(self, need: int) -> list[int]:
        return [
            self.count * UNIT // 8,
            UNIT * (self.count == 1),
            UNIT * (self.count == 2),
            UNIT - self.lacks_wild,
            self.points,
            min(need, 150) * UNIT // 100,
            max(0, UNIT - need * UNIT // 50),
        ]


class Describer:
    """Describes the moves of one position, working out once what they have in common."""

    def __init__(self, view: View, belief: Belief) -> None:
        self._view = view
        self._belief = belief
        self._deck = deck = belief.deck
        self._hand = deck.mask(view.hand)
        self._top, self._suit = deck.numbers[view.top], suit_number(view.suit)
        self._players = len(belief.counts)
        self._stock = belief.stock_chances()
        self._stock_total = sum(self._stock) or 1
        self._opponents = [_Opponent(belief, seat, self._hand) for seat in opponents(view)]
        self._middle = self._opponents[len(self._opponents) // 2]
        self._shared = self._table_features()

    def describe(self, action: int) -> bytes:
        deck = self._deck
        hand, top, suit, owed, steps = self._hand, self._top, self._suit, 0, 1
        if action >= 0:
            top, suit = action >> 2 & 63, action & 3
            laid = 1 << top | action >> UNDER
            hand ^= laid
            stacked = laid & deck.stacking(self._top, self._suit)
            owed = deck.attack[top] * laid.bit_count() + (self._view.owed if stacked else 0)
            steps = deck.seats_moved(top, self._players)
        rival = self._opponents[steps - 1 if steps > 0 else steps]
        last = self._opponents[0 if steps < 0 else -1]
        played = action >= 0
        values = [
            UNIT * (action == DRAW),
            UNIT * (action == PASS),
            UNIT * (action in (TAKE, WAIT)),
            UNIT * (played and deck.wilds >> top & 1 == 1),
            UNIT * (steps == 0),
            UNIT * (steps == 2),
            UNIT * (steps < 0),
            UNIT * (suit != self._suit),
            owed * _CARD,
            deck.points[top] * 2 * played,
            (self._hand ^ hand).bit_count() * UNIT // 2,
        ]
        values += self._hand_features(hand, top, suit)
        values += self._reply_features(hand, top, suit, owed, rival)
        for other in self._suit_order(hand, suit):
            values += self._suit_features(hand, other, suit, rival, last)
        return _as_bytes(values) + self._shared

    def _suit_order(self, hand: int, first: int) -> list[int]:
        """Suits have no names here: the one to follow comes first, then the longest."""
        keys = []
        for suit in range(4):
            length = 64 if suit == first else (hand & self._deck.in_suit[suit]).bit_count()
            keys.append((length * 256 + self._opponents[0].lacks_suit[suit]) * 4 + suit)
        keys.sort()
        return [keys[3] % 4, keys[2] % 4, keys[1] % 4, keys[0] % 4]

    def _hand_features(self, hand: int, top: int, suit: int) -> list[int]:
        deck = self._deck
        size, wilds = hand.bit_count(), (hand & deck.wilds).bit_count()
        follow_ups = hand & (deck.in_suit[suit] | deck.same_rank[top] & deck.plain)
        delays = deck.skips | deck.reverses | deck.agains
        paired = members(hand & deck.plain) if deck.rules.several else []
        return [
            size * _CARD // 2,
            UNIT * (size == 1),
            UNIT * (size == 2),
            UNIT * (size == 3),
            UNIT * (wilds > 0),
            wilds * UNIT // 2,
            UNIT * (size == wilds),
            UNIT * (size == wilds + 1),
            deck.total(hand & deck.plain) * 2,
            deck.total(hand & deck.wilds) // 2,
            (hand & deck.same_rank[top] & deck.plain).bit_count() * UNIT // 2,
            UNIT * (follow_ups != 0),
            UNIT * (follow_ups & deck.with_action != 0),
            (hand & deck.attacks).bit_count() * UNIT // 2,
            (hand & delays).bit_count() * UNIT // 2,
            UNIT * (hand & deck.finishers == 0),
            UNIT * (hand & deck.doublers != 0),
            UNIT * (hand & deck.shields != 0),
            sum([(hand & deck.joiners[card]).bit_count() > 1 for card in paired]) * _CARD,
        ]

    def _reply_features(
        self, hand: int, top: int, suit: int, owed: int, rival: _Opponent
    ) -> list[int]:
        """What the next opponent can do about it, and whether this hand could follow that."""
        deck, unseen = self._deck, self._belief.unseen
        allowed = rival.deck.allowed(top, suit, deck.wilds >> top & 1 == 1, owed) & unseen
        followable = 0
        for card in members(hand & deck.plain):
            followable |= deck.in_suit[deck.suit[card]] | deck.same_rank[card]
        replies = good_replies = switches = draws = good_draws = 0
        for card in members(allowed & rival.deck.plain):
            held, in_stock = rival.chances[card], self._stock[card]
            replies += held
            draws += in_stock
            if followable >> card & 1:
                good_replies += held
                good_draws += in_stock
            if deck.suit[card] != suit:
                switches += held
        stuck = rival.lacks(allowed)
        return [
            stuck,
            stuck if rival.count == 1 else 0,
            stuck if rival.count == 2 else 0,
            rival.lacks(allowed & rival.deck.plain),
            rival.lacks(allowed & rival.deck.attacks),
            switches * 2 * UNIT // CERTAIN,
            good_replies * UNIT // (replies + 1),
            (replies - good_replies) * UNIT // CERTAIN,
            draws * 3 * UNIT // self._stock_total,
            good_draws * UNIT // (draws + 1),
            (followable & unseen).bit_count() * UNIT // (unseen.bit_count() + 1),
        ]

    def _suit_features(
        self, hand: int, suit: int, to_follow: int, rival: _Opponent, last: _Opponent
    ) -> list[int]:
        deck, unseen = self._deck, self._belief.unseen
        cards = members(hand & deck.in_suit[suit])
        points = mates = safest = 0
        for card in cards:
            points += deck.points[card]
            mates |= deck.same_rank[card] ^ 1 << card
            safest = max(safest, rival.lacks_rank[card])
        return [
            len(cards) * _CARD,
            UNIT * (len(cards) > 0),
            UNIT * (len(cards) > 1),
            points * 3,
            (mates & hand).bit_count() * UNIT // 2,
            (mates & unseen).bit_count() * _CARD // 2,
            (mates & unseen & deck.in_suit[to_follow]).bit_count() * _CARD,
            safest,
            (hand & deck.in_suit[suit] & deck.with_action).bit_count() * UNIT // 2,
            (unseen & deck.in_suit[suit]).bit_count() * _CARD // 2,
            rival.suit_length[suit],
            rival.lacks_suit[suit],
            self._middle.lacks_suit[suit],
            last.lacks_suit[suit],
        ]

    def _table_features(self) -> bytes:
        view, deck, others = self._view, self._deck, self._opponents
        needs = needs_of(view.rules, view.scores, view.target)
        need = needs[view.seat]
        at_stake = sum([opponent.points for opponent in others])
        values = [
            UNIT * (self._players == 3),
            UNIT * (self._players == 4),
            min(need, 150) * UNIT // 100,
            max(0, UNIT - need * UNIT // 30),
            min(at_stake * UNIT // (need + 1), 2 * UNIT),
            view.stock_size * 2,
            view.owed * _CARD,
            UNIT * deck.rules.free_draw,
            min(deck.draws, 6) * _CARD,
            UNIT * deck.rules.wild_on_wild,
            (deck.attacks & self._belief.unseen).bit_count() * _CARD // 2,
            UNIT * deck.rules.draw_ends_turn,
            UNIT * deck.rules.several,
            UNIT * deck.rules.penalty_scoring,
        ]
        for opponent in (others[0], self._middle, others[-1]):
            values += opponent.summary(needs[opponent.seat])
        return _as_bytes(values)


def _as_bytes(values: list[int]) -> bytes:
    return bytes(values if max(values) < 256 else [min(value, 255) for value in values])


def needs_of(rules: Rules, scores: tuple[int, ...], target: Target) -> list[int]:
    """The points that each seat lacks. Unless the target is a score, any win will do."""
    if rules.penalty_scoring:  # a seat wins by pushing another to the target
        scores = tuple(max(scores[:seat] + scores[seat + 1 :]) for seat in range(len(scores)))
    return [max(target - score, 0) if isinstance(target, int) else 0 for score in scores]
