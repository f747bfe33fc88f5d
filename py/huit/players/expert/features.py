"""A move as the networks see it: small numbers on the position that it leaves.

Each is a byte. The weights are trained on exactly this list, of which the networks for the
classic rules read only the start.
"""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from huit.engine.cards import SUITS, Card, Cards, Suit, rank_of, without
from huit.engine.moves import DRAW, PASS, TAKE, WAIT, Move
from huit.engine.round import Round
from huit.engine.view import View, foresee
from huit.players.expert.belief import CERTAIN, Belief
from huit.players.expert.pack import CardSet, Pile, pack_of
from huit.players.expert.stakes import CARD, UNIT, as_bytes, needs_of, terms
from huit.players.known import opponents


def _sum(values: Mapping[Card, int], cards: Iterable[Card]) -> int:
    return sum(map(values.__getitem__, cards))


def _count(hand: Cards, cards: CardSet) -> int:
    return sum(map(cards.__contains__, hand))


class _Opponent:
    """What one opponent probably holds."""

    def __init__(self, view: View, belief: Belief, seat: int) -> None:
        self.pack = pack = pack_of(view, seat)
        self.seat, self.count = seat, view.counts[seat]
        self.chances = chances = belief.chances(seat)
        self.points = sum([chance * pack.points[it] for it, chance in chances.items()]) // CERTAIN
        held = {suit: _sum(chances, pack.in_suit[suit]) for suit in SUITS}
        self.suit_length = {suit: held[suit] * UNIT // (2 * CERTAIN) for suit in SUITS}
        self.lacks_suit = {suit: self.none_among(held[suit]) for suit in SUITS}
        self.lacks_rank = {card: self.lacks(pack.of_rank[rank_of(card)]) for card in view.hand}

    def lacks(self, cards: CardSet) -> int:
        """The chance out of UNIT of holding none of these cards."""
        return self.none_among(_sum(self.chances, cards))

    def none_among(self, expected: int) -> int:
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
            UNIT - self.lacks(self.pack.wilds),
            self.points,
            min(need, 150) * UNIT // 100,
            max(0, UNIT - need * UNIT // 50),
        ]


class _Sequel(NamedTuple):
    """What a move leaves."""

    state: Round
    hand: Cards  # without any card that the move brings
    others: list[_Opponent]  # in the order of play
    rival: _Opponent  # the next of them to have a turn
    replies: CardSet  # that the rival may make
    groups: int


class Describer:
    """Describes the moves of one position, working out once what they have in common."""

    def __init__(self, view: View, belief: Belief) -> None:
        self._view = view
        self._pack = pack_of(view, view.seat)
        self._unseen = belief.unseen
        self._stock = belief.stock_chances()
        self._others = [_Opponent(view, belief, seat) for seat in opponents(view)]
        self._table = as_bytes(self._table_features())
        self._house = as_bytes(self._house_features()) + terms(view.rules, len(view.counts))

    def describe(self, move: Move) -> bytes:
        sequel = self._sequel(move)
        values = self._move_features(move, sequel) + self._hand_features(sequel)
        values += self._reply_features(sequel)
        for suit in self._suit_order(sequel):
            values += self._suit_features(sequel, suit)
        later = self._house_move_features(move, sequel)
        return as_bytes(values) + self._table + as_bytes(later) + self._house

    def _sequel(self, move: Move) -> _Sequel:
        view = self._view
        state, _events = foresee(view, move)
        others = self._others[:: state.direction * view.direction]
        rival = next((it for it in others if it.seat == state.turn), others[0])
        pile = Pile(state.top, state.suit, state.named, state.demand, state.owed > 0)
        replies = rival.pack.playable(pile._replace(skip_pending=state.skip_pending))
        hand = without(view.hand, move.cards)
        return _Sequel(state, hand, others, rival, replies, self._groups(hand))

    def _move_features(self, move: Move, sequel: _Sequel) -> list[int]:
        view, state, is_play = self._view, sequel.state, bool(move.card)
        return [
            UNIT * (move == DRAW),
            UNIT * (move == PASS),
            UNIT * (move in (TAKE, WAIT)),
            UNIT * (is_play and state.top in self._pack.wilds),
            UNIT * (state.turn == view.seat),
            UNIT * (sequel.rival is not sequel.others[0]),
            UNIT * (state.direction != view.direction),
            UNIT * (state.suit != view.suit),
            state.owed * CARD,
            self._pack.points[state.top] * 2 * is_play,
            len(move.cards) * UNIT // 2,
        ]

    def _hand_features(self, sequel: _Sequel) -> list[int]:
        pack, state, hand = self._pack, sequel.state, sequel.hand
        plain = tuple([card for card in hand if card in pack.plain])
        size, wilds, points = len(hand), len(hand) - len(plain), _sum(pack.points, plain)
        fitting = pack.playable(Pile(state.top, state.suit, state.named, state.demand))
        follow_ups = fitting.intersection(plain)
        return [
            size * CARD // 2,
            UNIT * (size == 1),
            UNIT * (size == 2),
            UNIT * (size == 3),
            UNIT * (wilds > 0),
            wilds * UNIT // 2,
            UNIT * (size == wilds),
            UNIT * (size == wilds + 1),
            points * 2,
            (_sum(pack.points, hand) - points) // 2,
            _count(plain, pack.of_rank[rank_of(state.top)]) * UNIT // 2,
            UNIT * bool(follow_ups),
            UNIT * bool(follow_ups & pack.with_action),
            _count(hand, pack.attacks) * UNIT // 2,
            _count(hand, pack.delays) * UNIT // 2,
            UNIT * pack.finishers.isdisjoint(hand),
            UNIT * (not pack.doublers.isdisjoint(hand)),
            UNIT * (not pack.shields.isdisjoint(hand)),
            (size - sequel.groups) * CARD,
        ]

    def _groups(self, hand: Cards) -> int:
        """The moves that the hand would take if all that may be joined, however loosely, were."""
        left, groups = list(hand), 0
        while left:
            groups, group = groups + 1, [left.pop()]
            for card in group:
                if joiners := self._pack.joiners(card):
                    group += [it for it in left if it in joiners]
                    left = [it for it in left if it not in joiners]
        return groups

    def _reply_features(self, sequel: _Sequel) -> list[int]:
        """What the next opponent can do about it, and whether this hand could follow that."""
        pack, rival, stock, unseen = self._pack, sequel.rival, self._stock, self._unseen
        followable: set[Card] = set()
        for card in pack.plain.intersection(sequel.hand):
            followable |= pack.in_suit[card[1]] | pack.of_rank[rank_of(card)]
        plain = sequel.replies & rival.pack.plain
        good = plain & followable
        replies, good_replies = _sum(rival.chances, plain), _sum(rival.chances, good)
        switches = _sum(rival.chances, plain - rival.pack.in_suit[sequel.state.suit])
        stuck, draws = rival.lacks(sequel.replies), _sum(stock, plain)
        return [
            stuck,
            stuck * (rival.count == 1),
            stuck * (rival.count == 2),
            rival.none_among(replies),
            rival.lacks(sequel.replies & rival.pack.attacks),
            switches * 2 * UNIT // CERTAIN,
            good_replies * UNIT // (replies + 1),
            (replies - good_replies) * UNIT // CERTAIN,
            draws * 3 * UNIT // (sum(stock.values()) or 1),
            _sum(stock, good) * UNIT // (draws + 1),
            _sum(unseen, followable) * UNIT // (sum(unseen.values()) + 1),
        ]

    def _suit_order(self, sequel: _Sequel) -> list[Suit]:
        """Suits have no names here: the one to follow comes first, then the longest."""

        def importance(suit: Suit) -> tuple[bool, int, int, Suit]:
            length = _count(sequel.hand, self._pack.in_suit[suit])
            return suit == sequel.state.suit, length, self._others[0].lacks_suit[suit], suit

        return sorted(SUITS, key=importance, reverse=True)

    def _suit_features(self, sequel: _Sequel, suit: Suit) -> list[int]:
        pack, unseen, rival, others = self._pack, self._unseen, sequel.rival, sequel.others
        in_suit = pack.in_suit[suit]
        cards = tuple([card for card in sequel.hand if card in in_suit])
        mates = frozenset().union(*[pack.of_rank[rank_of(card)] for card in cards]) - in_suit
        return [
            len(cards) * CARD,
            UNIT * (len(cards) > 0),
            UNIT * (len(cards) > 1),
            _sum(pack.points, cards) * 3,
            _count(sequel.hand, mates) * UNIT // 2,
            _sum(unseen, mates) * CARD // 2,
            _sum(unseen, mates & pack.in_suit[sequel.state.suit]) * CARD,
            max(map(rival.lacks_rank.__getitem__, cards), default=0),
            _count(cards, pack.with_action) * UNIT // 2,
            _sum(unseen, in_suit) * CARD // 2,
            rival.suit_length[suit],
            rival.lacks_suit[suit],
            others[len(others) // 2].lacks_suit[suit],
            others[-1].lacks_suit[suit],
        ]

    def _table_features(self) -> list[int]:
        view, rules, others = self._view, self._view.rules, self._others
        needs = needs_of(rules, view.standing, view.target)
        need, at_stake = needs[view.seat], sum([opponent.points for opponent in others])
        values = [
            UNIT * (view.still_in == 3),
            UNIT * (view.still_in >= 4),
            min(need, 150) * UNIT // 100,
            max(0, UNIT - need * UNIT // 30),
            min(at_stake * UNIT // (need + 1), 2 * UNIT),
            view.stock_size * 2,
            view.owed * CARD,
            UNIT * rules.free_draw,
            min(rules.draws or 6, 6) * CARD,
            UNIT * rules.wild_on_wild,
            _sum(self._unseen, self._pack.attacks) * CARD // 2,
            UNIT * rules.draw_ends_turn,
            UNIT * rules.several,
            UNIT * rules.penalty_scoring,
        ]
        for opponent in (others[0], others[len(others) // 2], others[-1]):
            values += opponent.summary(needs[opponent.seat])
        return values

    def _house_move_features(self, move: Move, sequel: _Sequel) -> list[int]:
        view, pack = self._view, self._pack
        state, hand, others, rival, _replies, groups = sequel
        counts = [opponent.count for opponent in others]
        turns = others[others.index(rival) :]
        second, nearest = turns[1 % len(turns)], min(turns, key=lambda it: it.count)
        demanded = pack.of_rank[state.demand] if state.demand else frozenset()
        return [
            (len(state.hands[view.seat]) - len(hand)) * CARD,
            UNIT * (not state.hands[view.seat]),
            UNIT * (len(hand) == 1 and bool(move.card) and view.rules.call and not move.call),
            UNIT * (state.suit is None),
            UNIT * state.skip_pending,
            UNIT * bool(demanded),
            _count(hand, demanded) * UNIT // 2,
            _sum(self._unseen, demanded) * CARD,
            _count(hand, pack.demands) * UNIT // 2,
            _count(hand, pack.drawers) * UNIT // 2,
            (len(hand) - _count(hand, pack.finishers)) * UNIT // 2,
            (len(hand) - len(set(hand))) * UNIT // 2,
            groups * CARD,
            UNIT * (groups == 1),
            UNIT * (groups == 2),
            rival.count * CARD,
            second.count * CARD,
            second.lacks(second.pack.in_suit[state.suit]),
            turns.index(nearest) * CARD,
            nearest.lacks(nearest.pack.in_suit[state.suit]),
            UNIT * (nearest.count > min(counts)),  # the one to fear loses a turn
        ]

    def _house_features(self) -> list[int]:
        view, counts = self._view, [opponent.count for opponent in self._others]
        # In a countdown, the cards to shed in the hands still to come.
        later = [count * (count - 1) // 2 for count in view.countdown] or [0] * len(view.counts)
        to_shed = min([later[it.seat] + it.count for it in self._others])
        return [
            len(counts) * CARD,
            min(counts) * CARD,
            sum(counts) * CARD // len(counts),
            counts.count(1) * UNIT // 2,
            counts.count(2) * UNIT // 2,
            view.drawn * UNIT // 2,
            _sum(self._unseen, self._pack.wilds) * CARD,
            later[view.seat] * 4,
            max(0, to_shed - later[view.seat]) * 8,
            max(0, later[view.seat] - to_shed) * 8,
        ]
