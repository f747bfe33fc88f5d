"""The rules once more, mutable and on bit masks, for playouts. Tests hold it to the engine.

It trusts that actions are legal. An action always carries the call that it needs.
"""

from huit.engine.moves import Move
from huit.engine.rules import CALL_PENALTY, MAX_RESHUFFLES
from huit.players.dice import Dice
from huit.players.expert.deck import DRAW, PASS, TAKE, Deck, members


class Table:
    """The fields shared with the engine's `Round` mean the same."""

    def __init__(self, deck: Deck, hands: list[int], stock: list[int], top: int, salt: int) -> None:
        self.deck = deck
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
        self.winner = -1  # until the round is over

    def playable(self) -> int:
        hand = self.hands[self.turn]
        cards = hand & self.deck.allowed(self.top, self.suit, self.named, self.owed)
        return cards if hand & (hand - 1) else cards & self.deck.finishers

    def without_playing(self, playable: int) -> int:
        """The one action other than a play that is legal, or 0 if there is none."""
        if self.owed:
            return TAKE
        if playable and not self.deck.free_draw:
            return 0
        drew_playable = self.drawn > 0 and playable >> self.last_drawn & 1
        if self.drawn != self.deck.draws and not drew_playable and self._can_draw():
            return DRAW
        return PASS if self.drawn or not playable else 0

    def apply(self, action: int) -> None:
        if action >= 0:
            self._play(action >> 2, action & 3)
        elif action == DRAW:
            self._draw()
            self.drawn += 1
            self.passes = 0
        elif action == TAKE:
            self._receive(self.owed)
            self.owed = self.passes = 0
            self.turn = (self.turn + self.direction) % len(self.hands)
        else:
            self._pass()

    def make(self, move: Move) -> None:
        """As `apply`, for a move of the engine's, which may forget the call."""
        seat = self.turn
        self.apply(self.deck.action(move))
        if (
            move.card
            and self.deck.rules.call
            and self.hands[seat].bit_count() == 1
            and not move.call
        ):
            following, self.turn = self.turn, seat
            self._receive(CALL_PENALTY)
            self.turn = following

    def points(self) -> int:
        """What the winner scores."""
        return self.deck.total(sum(self.hands) - self.hands[self.winner])

    def _play(self, card: int, suit: int) -> None:
        deck, hands, bit = self.deck, self.hands, 1 << card
        if self.owed and not bit & deck.stackers & deck.same_rank[self.top]:
            self.owed = 0
        hands[self.turn] ^= bit
        self.buried |= 1 << self.top
        self.top, self.suit, self.named = card, suit, bit & deck.wilds != 0
        self.drawn = self.passes = 0
        if not hands[self.turn]:
            self.winner = self.turn
            return
        steps = 1
        if bit & deck.with_action:
            self.owed += deck.attack[card]
            steps = seats_moved(deck, card, len(hands))
            if bit & deck.reverses:
                self.direction, steps = -self.direction, -steps
        self.turn = (self.turn + steps * self.direction) % len(hands)

    def _pass(self) -> None:
        players = len(self.hands)
        self.passes = 0 if self.drawn else self.passes + 1
        self.drawn = 0
        self.turn = (self.turn + self.direction) % players
        if self.passes == players:
            from_dealers_left = [(self.dealer + step) % players for step in range(1, players + 1)]
            self.winner = min(from_dealers_left, key=self._burden)

    def _burden(self, seat: int) -> tuple[int, int]:
        return self.deck.total(self.hands[seat]), self.hands[seat].bit_count()

    def _can_draw(self) -> bool:
        return len(self.stock) > 0 or (self.buried != 0 and self.reshuffles < MAX_RESHUFFLES)

    def _receive(self, count: int) -> None:
        for _ in range(count):
            if self._can_draw():
                self._draw()

    def _draw(self) -> None:
        if not self.stock:
            self.stock = new_stock(self.buried, self.salt + self.reshuffles)
            self.buried = 0
            self.reshuffles += 1
        self.last_drawn = self.stock.pop()
        self.hands[self.turn] |= 1 << self.last_drawn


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
