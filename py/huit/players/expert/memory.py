"""Reading a round's history, event by event, for all that it tells about the hidden cards."""

from huit.engine.cards import Card, Cards, suit_of, without
from huit.engine.events import PRIVATE, Event
from huit.engine.rules import FIRST_COUNT
from huit.engine.view import View
from huit.players.expert.belief import Belief
from huit.players.expert.pack import CardSet, Pile, pack_for, pack_of
from huit.players.work import Work

_EVENTS_PER_SLICE = 24
# A countdown runs to a thousand events, of which the early ones tell of hands long gone.
COUNTDOWN_EVENTS = 60


class _Onlooker:
    """Follows the history for what everybody at the table could see at each moment."""

    def __init__(self, view: View) -> None:
        rules, starter, players = view.rules, view.history[0].card, len(view.counts)
        self.packs = [pack_for(rules, FIRST_COUNT if view.countdown else 0)] * players
        self.counts = [rules.hand_size(players)] * players
        is_open = rules.starter_counts and starter in self.packs[0].wilds
        self.pile = Pile(starter, None if is_open else suit_of(starter), is_open)
        self.buried: list[Card] = []
        self.has_drawn = False  # and may still play
        self.is_laying = False  # more cards of the same move are to come
        self._rules = rules

    def playable(self, seat: int) -> CardSet:
        """The cards among which the seat chooses."""
        return frozenset() if self.is_laying else self.packs[seat].playable(self.pile)

    def follow(self, event: Event) -> None:
        seat, pile = event.seat, self.pile
        match event.kind:
            case "play":
                self.buried.append(pile.top)
                has_suit = self.packs[seat].roles[event.card].names_suit
                suit = event.suit or (suit_of(event.card) if has_suit else None)
                self.pile = Pile(event.card, suit, event.suit is not None or not has_suit)
                self.counts[seat] -= 1
                self.is_laying, self.has_drawn = self.counts[seat] > event.count, False
            case "pass" | "take" | "wait":
                self.pile, self.has_drawn = (
                    pile._replace(is_attack=False, skip_pending=False),
                    False,
                )
            case "draw" | "receive":
                self.counts[seat] += 1
                self.has_drawn |= event.kind == "draw" and not self._rules.draw_ends_turn
            case "attack":
                self.pile = pile._replace(is_attack=True)
            case "skip-pending":
                self.pile = pile._replace(skip_pending=True)
            case "demand" | "lapse":
                self.pile = pile._replace(demand=event.rank if event.kind == "demand" else None)
            case "reshuffle":
                self.buried = []
            case "step-down":
                self.packs[seat] = pack_for(self._rules, event.count)


def recall(view: View) -> Work[Belief]:
    start = max(len(view.history) - COUNTDOWN_EVENTS, 0) if view.countdown else 0
    while start and view.history[start - 1].kind != "play":  # not between a draw and its sequel
        start -= 1
    table, events = _Onlooker(view), view.history[start:]
    for event in view.history[:start]:
        table.follow(event)
    seen = (*_hand_before(view, start), *table.buried, table.pile.top)
    counts = {seat: count for seat, count in enumerate(table.counts) if seat != view.seat}
    unseen = without(view.rules.cards_for(len(view.counts)), seen)
    belief = Belief(pack_of(view, view.seat), counts, unseen)
    for index, event in enumerate(events):
        if index % _EVENTS_PER_SLICE == 0:
            yield index / len(events)
        if event.kind == "reshuffle":
            belief.reshuffled(table.buried)
        elif event.seat != view.seat:
            _learn(belief, table, event)
        elif event.kind in PRIVATE:
            belief.saw(event.card)
        table.follow(event)
    return belief


def _learn(belief: Belief, table: _Onlooker, event: Event) -> None:
    """From an opponent's event, which the onlooker has yet to follow."""
    seat, card, pack = event.seat, event.card, table.packs[event.seat]

    def passed_over() -> CardSet:
        cards = table.playable(seat)
        return cards if table.counts[seat] > 1 else cards & pack.finishers

    match event.kind:
        case "play":
            if not table.has_drawn:
                belief.chose(seat, pack, card, table.playable(seat), table.pile.suit)
            belief.played(seat, card, was_drawn=table.has_drawn)
            if event.suit:
                belief.named(seat, pack.in_suit[event.suit])
            if table.counts[seat] - 1 == event.count:
                belief.laid_no_more(seat, pack.joiners(card))
        case "demand" if event.rank:
            belief.named(seat, pack.of_rank[event.rank])
        case "draw":
            belief.drew(seat, passed_over(), is_first=not table.has_drawn)
        case "receive":
            belief.received(seat)
        case "take" | "wait":
            belief.gave_in(seat, passed_over())
        case "pass" if not table.has_drawn:
            belief.passed_at_once(seat, passed_over())


def _hand_before(view: View, start: int) -> Cards:
    hand = list(view.hand)
    for event in reversed(view.history[start:]):
        if event.seat == view.seat and event.kind == "play":
            hand.append(event.card)
        elif event.seat == view.seat and event.kind in PRIVATE:
            hand.remove(event.card)
    return tuple(hand)
