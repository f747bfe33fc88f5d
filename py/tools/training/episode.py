"""One training round, from a random match score, that stops at each of the learner's choices."""

from typing import Final

from huit.players.dice import Dice
from huit.players.expert.belief import Belief
from huit.players.expert.deck import DRAW, PASS, TAKE, Deck, members
from huit.players.expert.equity import WON, equity
from huit.players.expert.features import Describer
from huit.players.expert.outlook import UNIT, Situation
from huit.players.expert.playout import classic_play
from huit.players.expert.table import Table, seats_moved

_LEARNER: Final = 0
_MAX_MOVES: Final = 400
# How often, in percent, an opponent moves at random. Some do, so that the learner does not
# come to rely on the classic player's habits.
_CARELESSNESS: Final = (0, 0, 0, 0, 0, 0, 0, 0, 30, 70)


class Episode:
    def __init__(self, deck: Deck, players: int, seed: int, only_classic: bool) -> None:
        self._dice = dice = Dice(seed)
        self._deck = deck
        self._carelessness = 0 if only_classic else _CARELESSNESS[dice.below(len(_CARELESSNESS))]
        self._needs = _random_needs(players, dice)
        self._table = table = _random_table(deck, players, dice)
        counts = [hand.bit_count() for hand in table.hands]
        unseen = deck.everything ^ table.hands[_LEARNER] ^ 1 << table.top
        self._belief = Belief(deck, _LEARNER, counts, unseen)
        self._moves = 0
        self._actions: list[int] = []
        self._play_to_next_choice()

    def options(self) -> int:
        """How many actions the learner may choose from; 0 once the round is over."""
        return len(self._actions)

    def rows(self) -> bytes:
        """For each action, the player's features and then those that only the critic sees."""
        table = self._table
        hand = table.hands[_LEARNER]
        at = Situation(
            hand, table.top, table.suit, table.owed, table.direction, len(table.stock), self._needs
        )
        describer = Describer(at, self._belief)
        return b"".join(
            [describer.describe(action) + self._peek(describer, action) for action in self._actions]
        )

    def choose(self, option: int) -> None:
        self._apply(self._actions[option])
        self._play_to_next_choice()

    def gain(self) -> float:
        """How much the round changed the learner's chance of winning the match."""
        table = self._table
        before = equity(self._needs, _LEARNER, -1, 0)
        return (equity(self._needs, _LEARNER, table.winner, table.points()) - before) / WON

    def _play_to_next_choice(self) -> None:
        table, dice = self._table, self._dice
        self._actions = []
        while table.winner < 0 and self._moves < _MAX_MOVES:
            playable = table.playable()
            if not playable:
                self._apply(table.without_playing(0))
            elif table.turn != _LEARNER and dice.below(100) >= self._carelessness:
                self._apply(classic_play(table, playable))
            else:
                actions = self._deck.distinct_plays(playable)
                if playable == table.hands[table.turn] and playable.bit_count() == 1:
                    actions = actions[:1]
                elif (other := table.without_playing(playable)) and (
                    table.turn != _LEARNER or self._deck.may_hold_back(playable, table.reshuffles)
                ):
                    actions.append(other)
                if table.turn == _LEARNER and len(actions) > 1:
                    self._actions = actions
                    return
                self._apply(actions[dice.below(len(actions))])

    def _apply(self, action: int) -> None:
        """Make a move, and tell the belief what the learner sees of it."""
        table, belief, deck = self._table, self._belief, self._deck
        seat, suit, drawn, buried = table.turn, table.suit, table.drawn, table.buried
        hand, allowed = table.hands[seat], deck.allowed(table.top, suit, table.named, table.owed)
        playable = allowed if hand & (hand - 1) else allowed & deck.finishers
        table.apply(action)
        self._moves += 1
        if buried and not table.buried:
            belief.reshuffled(buried)
        new_cards = table.hands[seat] & ~hand
        if seat == _LEARNER:
            for card in members(new_cards):
                belief.saw(card)
        elif action == DRAW:
            belief.drew(seat, playable, drawn == 0)
        elif action == TAKE:
            belief.gave_in(seat, playable)
            for _ in range(new_cards.bit_count()):
                belief.received(seat, deck.everything)
        elif action != PASS:
            belief.played(seat, action, allowed, suit, drawn > 0)
        elif not drawn:
            belief.passed_at_once(seat, playable)

    def _peek(self, describer: Describer, action: int) -> bytes:
        """The hidden cards. They explain away luck, so that fewer rounds teach as much."""
        table, deck = self._table, self._deck
        hand, top, suit, owed, steps = table.hands[_LEARNER], table.top, table.suit, 0, 1
        if action >= 0:
            top, suit = action >> 2, action & 3
            hand ^= 1 << top
            owed, steps = deck.attack[top], seats_moved(deck, top, len(table.hands)) or 1
        rival = table.hands[steps * table.direction % len(table.hands)]
        allowed = deck.allowed(top, suit, deck.wilds >> top & 1 == 1, owed)
        others = sum(table.hands) - table.hands[_LEARNER]
        stuck = rival & allowed == 0
        values = [
            UNIT * stuck,
            UNIT * (stuck and rival.bit_count() == 1),
            UNIT * (rival & allowed & deck.plain == 0),
            UNIT * (rival & deck.same_rank[top] != 0),
            (rival & deck.wilds).bit_count() * UNIT // 2,
            (others & deck.wilds).bit_count() * UNIT // 2,
            (others & deck.with_action).bit_count() * UNIT // 8,
            UNIT * (rival & deck.plain == 0),
        ]
        for other in describer.suit_order(hand, suit):
            length = (rival & deck.in_suit[other]).bit_count()
            values.append(length * UNIT // 4)
            values.append(UNIT * (length == 0))
            values.append((others & deck.in_suit[other]).bit_count() * UNIT // 4)
        return bytes([min(value, 255) for value in values])


PEEKED: Final = 20  # the length of `_peek`


def _random_needs(players: int, dice: Dice) -> list[int]:
    if dice.below(20) == 0:
        return [0] * players  # a single round
    progress = dice.below(130)
    return [100 - min(99, dice.below(progress + 1)) * (dice.below(4) > 0) for _ in range(players)]


def _random_table(deck: Deck, players: int, dice: Dice) -> Table:
    stock = members(deck.everything)
    dice.shuffle(stock)
    size = deck.rules.hand_size(players)
    hands = [sum([1 << stock.pop() for _ in range(size)]) for _ in range(players)]
    top = next(card for card in stock if (deck.plain & ~deck.with_action) >> card & 1)
    stock.remove(top)
    dice.shuffle(stock)
    table = Table(deck, hands, stock, top, dice.below(1 << 30))
    table.turn = dice.below(players)
    table.dealer = (table.turn - 1) % players
    return table
