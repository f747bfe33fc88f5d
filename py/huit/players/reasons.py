"""What may be said for one move against another."""

from typing import Literal, NamedTuple, TypeAlias

from huit.engine.cards import Cards, Suit
from huit.engine.moves import Move

# Each is true of the move, and false of the other. "Close to going out" is two cards or fewer.
ReasonKind: TypeAlias = Literal[
    "only-move",  # nothing else is legal, but for forgetting the call
    "goes-out",  # it empties the hand, and wins
    "steps-down",  # it empties the hand, and the countdown goes on at `count`
    "catches",  # `seat` has missed the call, and takes `count` cards
    "calls",  # it makes the call, which costs `count` cards to miss
    "answers-attack",  # it spares the player the `count` cards owed, or all that are left
    "passes-skip",  # `seat` is to be skipped in the player's place
    # What it does to the others.
    "attacks-leader",  # it attacks or skips `seat`, who is close to going out with `count` cards
    "turns-away",  # it reverses play away from `seat`, likewise
    "attacks",  # `seat` then owes `count` cards
    "skips",  # `seat` loses a turn
    "plays-again",  # the player keeps the turn, and can follow with another card
    # The suit that it leaves to follow.
    "opponent-drew-on-suit",  # `seat` drew on `suit`, and never on the other move's
    "leader-drew-on-suit",  # the same, and they are close to going out with `count` cards
    "opponent-drew-later",  # `seat` drew on `suit` since they last did on `other_suit`
    "avoids-named-suit",  # it does not leave `suit`, which `seat` named with their last play
    "scarce-suit",  # `count` cards of `suit` are unseen, and `versus`, more, of `other_suit`
    "hard-to-switch",  # `count` unseen cards have its rank, and `versus`, more, the other's
    "longest-suit",  # the hand keeps `count` cards of `suit`, wilds too, and of no suit more
    "keeps-follow-up",  # a card that is kept and not wild, the one in `cards`, would go on it
    # What it keeps.
    "keeps-wild",  # a wild was playable, and stays in hand
    "keeps-answer",  # the one in `cards`, which answers an attack that is still unseen
    "keeps-action",  # the one in `cards`, which attacks, skips, reverses or plays again
    "keeps-pair",  # `cards`, two of a rank
    # What it gets rid of.
    "sheds-card",  # it lays a card, and leaves `count`
    "sheds-twins",  # it lays `count` cards, two or more
    "sheds-non-finisher",  # it lays the one in `cards`, which may not be played last
    "sheds-points",  # it lays `count` points, and the other move fewer
    "sheds-in-time",  # the same, while `seat` is close to going out
    # Nothing simple.
    "close-call",  # the expert scores the two about the same
    "best-odds",  # by the expert's estimate, it has the better chance to win
]
UNEXPLAINED: tuple[ReasonKind, ...] = ("close-call", "best-odds")


class Reason(NamedTuple):
    kind: ReasonKind
    seat: int | None = None
    suit: Suit | None = None
    count: int = 0  # type: ignore[assignment]  # hides `tuple.count`, which nobody needs here
    versus: int = 0
    other_suit: Suit | None = None
    cards: Cards = ()
    instead_of: Move | None = None  # in a hint, the other move
