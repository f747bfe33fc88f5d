"""A rule set: the data that tells one family's game from another's."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, TypeAlias, get_args

from huit.engine.cards import DECKS, JOKER, RANKS, Card, Cards, Rank, rank_of
from huit.engine.refusal import Refusal

TABLE_SIZES = (2, 3, 4)
MAX_RESHUFFLES = 50
CALL_PENALTY = 2

Action: TypeAlias = Literal["attack", "skip", "reverse", "again"]
ACTIONS: tuple[Action, ...] = get_args(Action)

ALL_RANKS = (*RANKS, JOKER)
_RANK_INDEX = {rank: index for index, rank in enumerate(ALL_RANKS)}
_WILD_POINTS = 50


class Role(NamedTuple):
    """What the cards of one rank do."""

    wild: bool = False
    action: Action | None = None
    attack: int = 0  # cards owed, when the action is "attack"
    stacks: bool = False
    wild_cancels: bool = False
    can_finish: bool = True
    points: int | None = None  # None: the usual value

    @property
    def has_effect(self) -> bool:
        return self.wild or self.action is not None


PLAIN = Role()


def roles(by_rank: Mapping[Rank, Role]) -> tuple[Role, ...]:
    """A value for `Rules.roles`, in which the ranks not given are plain."""
    return tuple(by_rank.get(rank, PLAIN) for rank in ALL_RANKS)


class Rules(NamedTuple):
    roles: tuple[Role, ...]  # one for each of ALL_RANKS
    deck: int = 52
    hand: int | None = None  # None: 7 cards with two players, else 5
    draws: int | None = 3  # None: until a card is playable
    free_draw: bool = False
    call: bool = False
    wild_on_wild: bool = True
    name: str = ""  # what a person called their own rule set

    @property
    def cards(self) -> Cards:
        return DECKS[self.deck]

    @property
    def ranks(self) -> tuple[Rank, ...]:
        """The ranks that this deck holds."""
        return tuple(dict.fromkeys(map(rank_of, self.cards)))

    def role(self, card_or_rank: Card | Rank) -> Role:
        return self.roles[_RANK_INDEX[card_or_rank[0]]]

    def points(self, card_or_rank: Card | Rank) -> int:
        role = self.role(card_or_rank)
        if role.points is not None:
            return role.points
        return _WILD_POINTS if role.wild else min(_RANK_INDEX[card_or_rank[0]] + 1, 10)

    def total(self, cards: Cards) -> int:
        return sum(map(self.points, cards))

    def hand_size(self, players: int) -> int:
        return self.hand or (7 if players == 2 else 5)

    def table_obstacle(self, players: int) -> Refusal | None:
        """Why these rules cannot be dealt to that many players, if they cannot."""
        if players not in TABLE_SIZES:
            return Refusal("a table seats 2, 3 or 4 players, not {players}", players=players)
        if self.hand_size(players) * players >= self.deck:
            return Refusal(
                "{deck} cards are too few to deal {hand} each to {players} players and turn one up",
                deck=self.deck,
                hand=self.hand_size(players),
                players=players,
            )
        return None
