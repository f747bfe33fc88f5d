"""What each reason claims, read off the engine's states. It shares no code with the coach."""

from collections import Counter
from functools import cached_property

from huit.engine.cards import suit_of, without
from huit.engine.legal import obstacle
from huit.engine.match import advance, rewind
from huit.engine.moves import TAKE


class Made:
    """A move, made."""

    def __init__(self, match, move):
        self.match, self.move, self.before = match, move, match.state
        self.seat = self.before.turn
        later, self.events = advance(match, move)
        self.after = later.state
        # Without the cards that a penalty, a draw or a new hand brings.
        self.kept = list(without(self.before.hands[self.seat], move.cards))
        self.plain = [card for card in self.kept if not self.before.role(card).wild]
        self.points = match.rules.total(move.cards)
        others = [hand for seat, hand in enumerate(self.before.hands) if seat != self.seat]
        self.hidden = sum(others, self.before.stock)

    @cached_property
    def past(self):
        """Each earlier move of the round, with the state that it was made in."""
        state, past = rewind(self.match, 0, 0), []
        for move in self.match.rounds[0].moves:
            past.append((state.state, move))
            state, _ = advance(state, move)
        return past

    def drew_on(self, seat, suit):
        wanted = (seat, "draw", suit, None)
        return any((it.turn, move.kind, it.suit, it.demand) == wanted for it, move in self.past)

    def struck(self, *kinds):
        return [event.seat for event in self.events if event.kind in kinds]


def tells_apart(reason, made, rival):
    claim = _CLAIMS[reason.kind]
    return claim(reason, made) and not claim(reason, rival) and _figures_fit(reason, made, rival)


def _figures_fit(reason, made, rival):
    held = reason.seat is not None and len(made.before.hands[reason.seat])
    match reason.kind:
        case "attacks-leader":
            return held == reason.count <= 2
        case "opponent-drew-on-suit":
            return held == reason.count and _is_hard_to_follow(made, rival)
        case "longest-suit":
            wilds = [card for card in made.kept if card not in made.plain and suit_of(card)]
            return made.after.suit == reason.suit and bool(wilds) == bool(reason.card)
        case "sheds-non-finisher":
            is_shed = reason.card in made.move.cards and reason.card in rival.kept
            return is_shed and not made.before.role(reason.card).can_finish
        case "sheds-points":
            return made.points == reason.count > rival.points + 2
    return True


def _is_hard_to_follow(made, rival):
    """The suit is truly missing, and the other card is not one that nothing hidden would fit."""
    state = made.after
    in_suit = [it for it in state.hand if suit_of(it) == state.suit and not state.role(it).wild]
    is_missing = made.match.rules.free_draw or not in_suit
    fitting = [card for card in rival.hidden if not obstacle(rival.after, card)]
    return is_missing and bool(fitting) and state.drawable > 0


def _spares(reason, made):
    taken = next(event.count for event in Made(made.match, TAKE).events if event.kind == "take")
    return taken == reason.count > 0 and not made.struck("take")


def _calls(reason, made):
    is_caught = made.after.last_card and not made.after.last_card.called
    return (
        not (made.struck("forgot") or is_caught) and reason.count == made.match.rules.call_penalty
    )


def _is_longest(reason, made):
    suits = Counter(filter(None, map(suit_of, made.plain)))
    return suits[made.after.suit] == max(suits.values(), default=0) == reason.count


def _must_follow_what_they_drew_on(reason, made):
    is_faced = (made.after.turn, made.after.suit) == (reason.seat, reason.suit)
    return is_faced and made.drew_on(reason.seat, reason.suit)


def _has(made, *event):
    return any((it.kind, it.seat, it.count) == event for it in made.events)


_CLAIMS = {
    "goes-out": lambda _, it: not it.after.hands[it.seat],
    "steps-down": lambda why, it: _has(it, "step-down", it.seat, why.count),
    "catches": lambda why, it: _has(it, "forgot", why.seat, why.count),
    "calls": _calls,
    "answers-attack": _spares,
    "sheds-non-finisher": lambda _, it: any(it.before.role(card).can_finish for card in it.kept),
    "attacks-leader": lambda why, it: why.seat in it.struck("attack", "skip", "skip-pending"),
    "keeps-wild": lambda _, it: not any(it.before.role(card).wild for card in it.move.cards),
    "longest-suit": _is_longest,
    "opponent-drew-on-suit": _must_follow_what_they_drew_on,
    "sheds-points": lambda why, it: it.points >= why.count,
}
