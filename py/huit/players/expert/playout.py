"""What a mistake cost: both moves are played out on imagined deals, by the classic player."""

from typing import Final

from huit.engine.moves import CATCH, Move
from huit.engine.rules import MAX_RESHUFFLES, counted_rank
from huit.engine.view import View
from huit.players.classic import ABOUT_TO_GO_OUT
from huit.players.dice import Dice, dice_for
from huit.players.expert.deck import (
    DRAW,
    PASS,
    TAKE,
    UNDER,
    WAIT,
    Deck,
    deck_for,
    members,
    suit_number,
)
from huit.players.expert.memory import recall
from huit.players.expert.sampling import Deal, Sampler
from huit.players.work import Work, part

# Work is counted in moves played, never in time, so that every device reaches the same result.
_WORK_PER_SLICE: Final = 400
_WORK_TO_DEAL: Final = 20
_WORK_TO_SET_AND_SCORE: Final = 4
_BUDGET: Final = 60_000
_COUNTDOWN_BUDGET_PER_SEAT: Final = 7_000  # short playouts, and a hundred choices in its round
_MAX_MOVES: Final = 250
_COUNTDOWN_MOVES_PER_SEAT: Final = 12  # its end is too far off to tell one move from another

_STANDARD_ERRORS: Final = 3
_LEAST_POINTS: Final = 2
_LEAST_CARDS: Final = 1


class Table:
    """The rules once more, mutable and on bit masks. Tests hold it to the engine's `Round`.

    It trusts that actions are legal. An action always carries the call that it needs.
    """

    def __init__(self, view: View, decks: list[Deck], deal: Deal) -> None:
        """The position of the view, with these hidden cards."""
        self.decks = decks.copy()  # by seat
        self.deck = deck = decks[0]  # for what they have in common
        self.hands, self.stock = deal.hands.copy(), deal.stock.copy()
        self.buried, self.salt = deal.buried, deal.salt
        self.top, self.suit, self.named = deck.numbers[view.top], suit_number(view.suit), view.named
        self.dealer, self.turn, self.direction = view.dealer, view.turn, view.direction
        self.owed, self.drawn, self.skip_pending = view.owed, view.drawn, view.skip_pending
        self.passes, self.reshuffles = view.passes, view.reshuffles
        self.countdown = list(view.countdown)
        # The seat that the player to move may catch, if any.
        self.forgetful = view.last_card.seat if view.last_card and CATCH in view.legal else -1
        self.winner = -1  # until the round is over

    def playable(self) -> int:
        deck, hand = self.decks[self.turn], self.hands[self.turn]
        cards = hand & deck.allowed(self.top, self.suit, self.named, self.owed, self.skip_pending)
        return cards if hand & (hand - 1) else cards & deck.finishers

    def without_playing(self) -> int:
        """The action of a player who has nothing to play."""
        if self.owed or self.skip_pending:
            return TAKE if self.owed else WAIT
        return DRAW if self.drawn != self.deck.draws and self._can_draw() else PASS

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

    def worths(self) -> list[int]:
        """What each hand counts for, once the round is over."""
        is_doubled = self.deck.doublers >> self.top & 1 and not self.hands[self.winner]
        worths = [self.deck.total(hand) * (2 if is_doubled else 1) for hand in self.hands]
        worths[self.winner] = 0
        return worths

    def net(self, seat: int) -> int:
        """Points won less points conceded, or else the lead over the others' average burden."""
        if self.countdown:  # the cards yet to shed, with the hands to come
            seats = zip(self.hands, self.countdown, strict=True)
            burdens = [hand.bit_count() + count * (count - 1) // 2 for hand, count in seats]
        elif self.winner < 0:
            return 0
        elif self.deck.rules.penalty_scoring:
            burdens = self.worths()
        else:
            return sum(self.worths()) * (1 if self.winner == seat else -1)
        return (sum(burdens) - burdens[seat] * len(burdens)) // (len(burdens) - 1)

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
            steps = deck.seats_moved(card, len(hands))
            if bit & deck.reverses:
                self.direction, steps = -self.direction, -steps
        self.turn = (self.turn + steps * self.direction) % len(hands)

    def _step_down(self) -> bool:
        """Give the player who has emptied their hand the next, if a countdown goes on."""
        counts, seat = self.countdown, self.turn
        if not counts or counts[seat] == 1 or not self._can_draw():
            return False
        counts[seat] -= 1
        self.decks[seat] = deck_for(self.deck.rules, counted_rank(counts[seat]))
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
        self.hands[seat] |= 1 << self.stock.pop()


def new_stock(cards: int, salt: int) -> list[int]:
    stock = members(cards)
    Dice(salt).shuffle(stock)
    return stock


def play_out(table: Table) -> int:
    """Play until the round ends or drags on. Returns the number of moves made."""
    moves = 0
    most = _COUNTDOWN_MOVES_PER_SEAT * len(table.hands) if table.countdown else _MAX_MOVES
    while table.winner < 0 and moves < most:
        playable = table.playable()
        table.apply(classic_play(table, playable) if playable else table.without_playing())
        moves += 1
    return moves


def classic_play(table: Table, playable: int) -> int:
    """What `huit.players.classic` plays."""
    deck, hand = table.decks[table.turn], table.hands[table.turn]
    if playable & (playable - 1):
        playable = _sensible(table, playable)
    plain = playable & deck.plain
    if not plain:
        longest = max([(hand & deck.in_suit[suit]).bit_count() * 4 + suit for suit in range(4)])
        return 4 * (playable.bit_length() - 1) + longest % 4
    if deck.rules.several:
        return _with_joiners(deck, hand, plain)
    card = plain.bit_length() - 1
    if plain & ~deck.in_suit[deck.suit[card]]:
        best = 0
        for suit in range(4):
            if options := plain & deck.in_suit[suit]:
                length = (hand & deck.in_suit[suit]).bit_count()
                best = max(best, length * 64 + options.bit_length() - 1)
        card = best % 64
    return 4 * card + deck.suit[card]


def _with_joiners(deck: Deck, hand: int, playable: int) -> int:
    best = (0, 0, 0, 0)
    for first in members(playable):
        laid = hand & deck.joiners[first]
        tops = laid ^ 1 << first
        if laid == hand:
            tops &= deck.finishers
        if not tops:
            laid = tops = 1 << first
        for top in members(tops):
            length = (hand & deck.in_suit[deck.suit[top]]).bit_count()
            best = max(best, (laid.bit_count(), length, top, laid))
    _, _, top, laid = best
    return (laid ^ 1 << top) << UNDER | 4 * top + deck.suit[top]


def _sensible(table: Table, cards: int) -> int:
    deck, hands = table.decks[table.turn], table.hands
    finishers = hands[table.turn] & deck.finishers
    if finishers & (finishers - 1):
        finishers &= deck.doublers & deck.plain
    if not finishers & (finishers - 1):
        cards = cards & ~finishers or cards
    if cards & deck.with_action:
        following = hands[(table.turn + table.direction) % len(hands)]
        if following.bit_count() <= ABOUT_TO_GO_OUT:
            cards = cards & deck.attacks or cards & (deck.skips | deck.reverses) or cards
    if deck.rules.penalty_scoring:
        counts = [hand.bit_count() for hand in hands]
        if min(counts) <= ABOUT_TO_GO_OUT < counts[table.turn]:
            return sum(1 << card for card in members(cards) if not cards & deck.costlier[card])
    return cards


def gain(view: View, better: Move, played: Move) -> Work[int]:
    """The mean gain in `Table.net`, or nought if it is small or could be noise.

    Both moves meet the same deals, so luck cancels between them.
    """
    memory = yield from part(recall(view), 0.0, 0.1)
    sampler, gains = Sampler(view, memory, dice_for(view, "review")), []
    budget = _COUNTDOWN_BUDGET_PER_SEAT * len(view.counts) if view.countdown else _BUDGET
    work = last_pause = 0
    while work < budget:
        deal, nets = sampler.deal(), []
        work += _WORK_TO_DEAL
        for move in (better, played):
            table = Table(view, memory.belief.decks, deal)
            table.make(move)
            if table.forgetful >= 0:
                table.make(CATCH)
            work += play_out(table) + _WORK_TO_SET_AND_SCORE
            nets.append(table.net(view.seat))
            if work - last_pause >= _WORK_PER_SLICE:
                last_pause = work
                yield min(0.1 + 0.9 * work / budget, 1.0)
        gains.append(nets[0] - nets[1])
    mean = (2 * sum(gains) + len(gains)) // (2 * len(gains))
    least = _LEAST_CARDS if view.countdown else _LEAST_POINTS
    return mean if mean >= least and clearly_positive(gains, _STANDARD_ERRORS) else 0


def clearly_positive(gains: list[int], standard_errors: int) -> bool:
    """Whether the mean of these paired differences is that far above zero."""
    count, total = len(gains), sum(gains)
    spread = count * sum([gain * gain for gain in gains]) - total * total
    return total > 0 and total * total * (count - 1) > standard_errors**2 * spread
