"""What each reason claims, read off the engine's states. It shares no code with the coach."""

from collections import Counter
from functools import cached_property

from huit.engine.cards import rank_of, suit_of, without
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

    def last_draw(self, seat, suit):
        wanted = (seat, "draw", suit, None)
        draws = [(it.turn, move.kind, it.suit, it.demand) == wanted for it, move in self.past]
        return max((index for index, is_one in enumerate(draws, 1) if is_one), default=0)

    def struck(self, *kinds):
        return [event.seat for event in self.events if event.kind in kinds]

    def fits(self, card, **changes):
        """Whether the player could lay it next, from what they kept."""
        calm = {
            "owed": 0,
            "skip_pending": False,
            "demand": None,
            "countdown": self.before.countdown,
        }
        hands = self.after.hands_with(self.seat, tuple(self.kept))
        state = self.after._replace(**{**calm, "turn": self.seat, "hands": hands, **changes})
        return obstacle(state, card) is None

    def answers(self, card):
        """Whether it would answer one of the hidden attacks."""
        attacks = [it for it in self.hidden if self.match.rules.role(it).action == "attack"]
        two = self.after.hands_with(self.seat, (card, card))
        return any(
            self.fits(card, pile=(it,), suit=suit_of(it), owed=1, hands=two) for it in attacks
        )

    def is_plain_for_the_others(self, card):
        seats = set(range(len(self.before.hands))) - {self.seat}
        return not any(self.before._replace(turn=seat).role(card).wild for seat in seats)


def tells_apart(reason, made, rival):
    claim = _CLAIMS[reason.kind]
    return claim(reason, made) and not claim(reason, rival) and _figures_fit(reason, made, rival)


def _figures_fit(reason, made, rival):
    held = reason.seat is not None and len(made.before.hands[reason.seat])
    match reason.kind:
        case "attacks-leader" | "turns-away":
            return held == reason.count <= 2
        case "leader-drew-on-suit":
            return held == reason.count <= 2 and made.after.suit == reason.suit
        case "opponent-drew-on-suit" | "longest-suit":
            return made.after.suit == reason.suit
        case "opponent-drew-later":
            suits = made.after.suit, rival.after.suit
            return suits == (reason.suit, reason.other_suit)
        case "avoids-named-suit":
            moves = [move for state, move in made.past if state.turn == reason.seat and move.card]
            return moves[-1].suit == reason.suit
        case "scarce-suit":
            suits = made.after.suit, rival.after.suit
            is_fewer = _hidden_in_suit(rival) == reason.versus > reason.count
            return is_fewer and suits == (reason.suit, reason.other_suit)
        case "hard-to-switch":
            return _hidden_of_rank(rival) == reason.versus > reason.count
        case "keeps-action":
            return made.before.role(reason.cards[0]).action is not None
        case "sheds-non-finisher":
            return not made.before.role(reason.cards[0]).can_finish
        case "sheds-points":
            return made.points == reason.count
        case "sheds-in-time":
            return made.points == reason.count and held <= 2
    return True


def _hidden_in_suit(made):
    in_suit = [card for card in made.hidden if suit_of(card) == made.after.suit]
    return sum(map(made.is_plain_for_the_others, in_suit))


def _hidden_of_rank(made):
    return sum(rank_of(card) == rank_of(made.after.top) for card in made.hidden)


def _spares(reason, made):
    taken = next(event.count for event in Made(made.match, TAKE).events if event.kind == "take")
    return taken == reason.count > 0 and not made.struck("take")


def _calls(reason, made):
    is_caught = made.after.last_card and not made.after.last_card.called
    return (
        not (made.struck("forgot") or is_caught) and reason.count == made.match.rules.call_penalty
    )


def _is_longest(reason, made):
    suits = Counter(filter(None, map(suit_of, made.kept)))
    return suits[made.after.suit] == max(suits.values(), default=0) == reason.count


def _keeps(reason, made):
    return set(reason.cards) <= set(made.kept)


def _keeps_pair(reason, made):
    (rank,) = set(map(rank_of, reason.cards))
    return _keeps(reason, made) and sum(rank_of(card) == rank for card in made.plain) >= 2


def _drew_on_it(reason, made):
    return made.last_draw(reason.seat, made.after.suit) > 0


def _drew_later(reason, made):
    return (
        made.last_draw(reason.seat, made.after.suit)
        > made.last_draw(reason.seat, reason.other_suit)
        > 0
    )


def _has(made, *event):
    return any((it.kind, it.seat, it.count) == event for it in made.events)


_CLAIMS = {
    "goes-out": lambda _, it: not it.after.hands[it.seat],
    "steps-down": lambda why, it: _has(it, "step-down", it.seat, why.count),
    "catches": lambda why, it: _has(it, "forgot", why.seat, why.count),
    "calls": _calls,
    "answers-attack": _spares,
    "passes-skip": lambda why, it: (
        it.before.skip_pending and it.struck("skip-pending") == [why.seat]
    ),
    "attacks-leader": lambda why, it: why.seat in it.struck("attack", "skip", "skip-pending"),
    "turns-away": lambda why, it: bool(it.struck("reverse")) and it.after.turn != why.seat,
    "attacks": lambda why, it: _has(it, "attack", why.seat, why.count),
    "skips": lambda why, it: why.seat in it.struck("skip"),
    "plays-again": lambda _, it: (
        bool(it.move.card) and it.after.turn == it.seat and any(map(it.fits, it.kept))
    ),
    "opponent-drew-on-suit": _drew_on_it,
    "leader-drew-on-suit": _drew_on_it,
    "opponent-drew-later": _drew_later,
    "avoids-named-suit": lambda why, it: it.after.suit != why.suit,
    "scarce-suit": lambda why, it: _hidden_in_suit(it) == why.count,
    "hard-to-switch": lambda why, it: _hidden_of_rank(it) == why.count,
    "longest-suit": _is_longest,
    "keeps-follow-up": lambda why, it: why.cards[0] in it.plain and it.fits(why.cards[0]),
    "keeps-wild": lambda _, it: not any(it.before.role(card).wild for card in it.move.cards),
    "keeps-answer": lambda why, it: _keeps(why, it) and it.answers(why.cards[0]),
    "keeps-action": _keeps,
    "keeps-pair": _keeps_pair,
    "sheds-card": lambda why, it: (
        len(it.after.hands[it.seat]) == why.count < len(it.before.hands[it.seat])
    ),
    "sheds-twins": lambda why, it: len(it.struck("play")) == why.count > 1,
    "sheds-non-finisher": lambda why, it: not _keeps(why, it),
    "sheds-points": lambda why, it: it.points >= why.count,
    "sheds-in-time": lambda why, it: it.points >= why.count,
}
