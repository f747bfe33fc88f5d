"""The rules once more, mutable and on bit masks, for playouts. Tests hold it to the engine.

It trusts that actions are legal. An action always carries the call that it needs.
"""

from collections.abc import Sequence

from huit.engine.moves import CATCH, Move
from huit.engine.rules import MAX_RESHUFFLES
from huit.players.dice import Dice
from huit.players.expert.deck import DRAW, PASS, TAKE, UNDER, WAIT, Deck, deck_for, members


class Table:
    """The fields shared with the engine's `Round` mean the same."""

    def __init__(self, deck: Deck, hands: list[int], stock: list[int], top: int, salt: int) -> None:
        self.deck = deck
        self.decks = [deck] * len(hands)  # they differ only in a countdown
        self.hands = hands
        self.stock = stock  # top card last
        self.top = top
        self.salt = salt  # decides the reshuffles
        self.buried = 0  # the pile under its top card
        self.suit = deck.suit[top]
        self.named = False
        self.dealer = len(hands) - 1
        self.turn = 0
        self.direction = 1
        self.owed = 0
        self.drawn = 0
        self.last_drawn = 0
        self.passes = 0
        self.reshuffles = 0
        self.skip_pending = False
        self.countdown: list[int] = []
        self.forgetful = -1  # the seat that the player to move may catch, if any
        self.winner = -1  # until the round is over

    def count_from(self, counts: Sequence[int]) -> None:
        """Set each seat's count, in a countdown."""
        self.countdown = list(counts)
        for seat, count in enumerate(counts):
            self.decks[seat] = deck_for(self.deck.rules, count)

    def playable(self) -> int:
        deck, hand = self.decks[self.turn], self.hands[self.turn]
        cards = hand & deck.allowed(self.top, self.suit, self.named, self.owed, self.skip_pending)
        return cards if hand & (hand - 1) else cards & deck.finishers

    def without_playing(self, playable: int) -> int:
        """The one action other than a play that is legal, or 0 if there is none."""
        if self.owed:
            return TAKE
        if self.skip_pending:
            return WAIT
        if playable and not self.deck.free_draw:
            return 0
        drew_playable = self.drawn > 0 and playable >> self.last_drawn & 1
        if self.drawn != self.deck.draws and not drew_playable and self._can_draw():
            return DRAW
        return PASS if self.drawn or not playable else 0

    def apply(self, action: int) -> None:
        if action >= 0:
            self._play(action >> 2 & 63, action & 3, action >> UNDER)
        elif action == DRAW:
            self._draw(self.turn)
            self.drawn += 1
            self.passes = 0
            if self.deck.rules.draw_ends_turn:
                self._end_turn()
        elif action == TAKE:
            self._receive(self.turn, self.owed)
            self.owed = self.passes = 0
            if not self.deck.rules.play_after_penalty:
                self._end_turn()
        elif action == WAIT:
            self.skip_pending = False
            self._end_turn()
        else:
            self._pass()

    def make(self, move: Move) -> None:
        """As `apply`, for a move of the engine's, which may forget the call or catch."""
        rules, seat, forgetful = self.deck.rules, self.turn, self.forgetful
        self.forgetful = -1
        if move == CATCH:
            self._receive(forgetful, rules.call_penalty)
            return
        leaves_one = bool(move.card) and self.hands[seat].bit_count() == len(move.cards) + 1
        self.apply(self.deck.action(move))
        if leaves_one and rules.call and not move.call:
            if not rules.catch:
                self._receive(seat, rules.call_penalty)
            elif self.turn != seat:
                self.forgetful = seat

    def points(self) -> int:
        """What the winner scores."""
        return sum(self.worths())

    def worths(self) -> list[int]:
        """What each hand counts for, once the round is over."""
        is_doubled = self.deck.doublers >> self.top & 1 and not self.hands[self.winner]
        worths = [self.deck.total(hand) * (2 if is_doubled else 1) for hand in self.hands]
        worths[self.winner] = 0
        return worths

    def cards_to_go(self) -> list[int]:
        """In a countdown, the cards that each seat has yet to shed, with its hands to come."""
        seats = zip(self.hands, self.countdown, strict=True)
        return [hand.bit_count() + count * (count - 1) // 2 for hand, count in seats]

    def _play(self, card: int, suit: int, under: int) -> None:
        deck, hands, bit = self.decks[self.turn], self.hands, 1 << card
        if self.owed and not (bit | under) & deck.stacking(self.top, self.suit):
            self.owed = 0
        hands[self.turn] ^= bit | under
        self.buried |= 1 << self.top | under
        self.top, self.suit, self.named = card, suit, bit & deck.wilds != 0
        self.drawn = self.passes = 0
        if not hands[self.turn] and not self._step_down():
            self.winner = self.turn
            return
        steps = 1
        if self.skip_pending or bit & deck.passed_on:
            self.skip_pending = True
        elif bit & deck.with_action:
            self.owed += deck.attack[card] * (1 + under.bit_count())
            steps = seats_moved(deck, card, len(hands))
            if bit & deck.reverses:
                self.direction, steps = -self.direction, -steps
        self.turn = (self.turn + steps * self.direction) % len(hands)

    def _step_down(self) -> bool:
        """Give the player who has emptied their hand the next, if a countdown goes on."""
        counts, seat = self.countdown, self.turn
        if not counts or counts[seat] == 1 or not self._can_draw():
            return False
        counts[seat] -= 1
        self.decks[seat] = deck_for(self.deck.rules, counts[seat])
        self._receive(seat, counts[seat])
        return True

    def _end_turn(self) -> None:
        self.drawn = 0
        self.turn = (self.turn + self.direction) % len(self.hands)

    def _pass(self) -> None:
        players = len(self.hands)
        self.passes = 0 if self.drawn else self.passes + 1
        self._end_turn()
        if self.passes == players:
            from_dealers_left = [(self.dealer + step) % players for step in range(1, players + 1)]
            self.winner = min(from_dealers_left, key=self._burden)

    def _burden(self, seat: int) -> tuple[int, int, int]:
        count = self.countdown[seat] if self.countdown else 0
        return count, self.deck.total(self.hands[seat]), self.hands[seat].bit_count()

    def _can_draw(self) -> bool:
        return len(self.stock) > 0 or (self.buried != 0 and self.reshuffles < MAX_RESHUFFLES)

    def _receive(self, seat: int, count: int) -> None:
        for _ in range(count):
            if self._can_draw():
                self._draw(seat)

    def _draw(self, seat: int) -> None:
        if not self.stock:
            self.stock = new_stock(self.buried, self.salt + self.reshuffles)
            self.buried = 0
            self.reshuffles += 1
        self.last_drawn = self.stock.pop()
        self.hands[seat] |= 1 << self.last_drawn


def seats_moved(deck: Deck, card: int, players: int) -> int:
    """How far the turn moves after this card, along the direction that held before it."""
    if deck.skips >> card & 1:
        return 2 % players
    if deck.reverses >> card & 1:
        return -1 if players > 2 else 0
    return 0 if deck.agains >> card & 1 else 1


def new_stock(cards: int, salt: int) -> list[int]:
    stock = members(cards)
    Dice(salt).shuffle(stock)
    return stock
