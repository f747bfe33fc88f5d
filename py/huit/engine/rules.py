"""A rule set: the data that tells one family's game from another's."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias, get_args

from huit.engine.cards import DECKS, JOKER, RANKS, Card, Cards, Rank, rank_of
from huit.engine.refusal import Refusal

TABLE_SIZES = range(2, 9)
BIG_TABLE = 5  # seats, from which two packs are always dealt
MAX_RESHUFFLES = 50
CALL_PENALTY = 2
FIRST_COUNT = 8  # of a countdown
FIRST_WILD: Rank = RANKS[FIRST_COUNT - 1]

Action: TypeAlias = Literal["attack", "skip", "reverse", "again", "shield", "demand"]
ACTIONS: tuple[Action, ...] = get_args(Action)

ALL_RANKS = (*RANKS, JOKER)
_RANK_INDEX = {rank: index for index, rank in enumerate(ALL_RANKS)}
_WILD_POINTS = 50


class Role(NamedTuple):
    """What the cards of one rank do, or one card alone."""

    wild: bool = False
    action: Action | None = None
    attack: int = 0  # cards owed, when the action is "attack"
    stacks: bool = False
    wild_cancels: bool = False
    can_finish: bool = True
    points: int | None = None  # None: the usual value
    passed_on: bool = False  # a card of the same rank passes this skip on
    doubles: bool = False  # going out on it doubles the other hands
    names_suit: bool = True  # if it is wild
    finish_draws: int = 0  # cards received for emptying the hand with it, in place of going out

    @property
    def has_effect(self) -> bool:
        return self.wild or self.action is not None

    @property
    def effect(self) -> "Role":
        """The role without what only matters at the end of a hand."""
        return self._replace(can_finish=True, points=None, doubles=False, finish_draws=0)


PLAIN = Role()


def roles(by_rank: Mapping[Rank, Role]) -> tuple[Role, ...]:
    """A value for `Rules.roles`, in which the ranks not given are plain."""
    return tuple(by_rank.get(rank, PLAIN) for rank in ALL_RANKS)


def card_roles(by_card: Mapping[Card, Role]) -> tuple[tuple[Card, Role], ...]:
    """A value for `Rules.card_roles`, in one order so that the same rules compare equal."""
    return tuple(sorted(by_card.items()))


def counted_rank(count: int) -> Rank:
    """The rank that is wild for a player at this count of a countdown."""
    return RANKS[count - 1]


class Rules(NamedTuple):
    roles: tuple[Role, ...]  # one for each of ALL_RANKS
    deck: int = 52
    hand: int | None = None  # None: 7 cards with two players, else 5
    draws: int | None = 3  # None: until a card is playable
    free_draw: bool = False
    call: bool = False
    wild_on_wild: bool = True
    name: str = ""  # what a person called their own rule set
    card_roles: tuple[tuple[Card, Role], ...] = ()  # each in place of the role of its rank
    mixed_stacking: bool = False
    draw_ends_turn: bool = False  # `draws` is then of no account
    play_after_penalty: bool = False
    several: bool = False  # cards of one rank and one effect may be laid in one move
    call_penalty: int = CALL_PENALTY
    catch: bool = False
    penalty_scoring: bool = False
    countdown: bool = False
    two_packs: bool = False  # at any table
    runs: bool = False  # with `several`
    skips_add_up: bool = False
    starter_counts: bool = False
    anticlockwise: bool = False
    playing_on: bool = False
    usual_points: int | None = None  # the length of a match, where none is chosen

    @property
    def cards(self) -> Cards:
        """Those of one pack."""
        return DECKS[self.deck]

    @property
    def direction(self) -> int:
        """In which a round starts: 1 clockwise, -1 the other way."""
        return -1 if self.anticlockwise else 1

    def packs(self, players: int) -> int:
        return 2 if self.two_packs or players >= BIG_TABLE else 1

    def cards_for(self, players: int) -> Cards:
        """All that are on a table of that many."""
        return self.cards * self.packs(players)

    @property
    def ranks(self) -> tuple[Rank, ...]:
        """The ranks that this deck holds."""
        return tuple(dict.fromkeys(map(rank_of, self.cards)))

    def role(self, card_or_rank: Card | Rank, wild: Rank | None = None) -> Role:
        """In a countdown, `wild` is the rank of its holder's count. Other rules ignore it."""
        role = self.roles[_RANK_INDEX[card_or_rank[0]]]
        for card, own in self.card_roles:
            if card == card_or_rank:
                role = own
        if self.countdown and card_or_rank[0] == wild:
            return Role(True, can_finish=role.can_finish, points=role.points, doubles=role.doubles)
        return role

    def dealt_role(self, card_or_rank: Card | Rank) -> Role:
        """The role as a round opens, which decides the card's points and whether it may start."""
        return self.role(card_or_rank, FIRST_WILD)

    def points(self, card_or_rank: Card | Rank) -> int:
        role, index = self.dealt_role(card_or_rank), _RANK_INDEX[card_or_rank[0]]
        if stated := role.points or self.roles[index].points:
            return stated
        return _WILD_POINTS if role.wild else min(index + 1, 10)

    def total(self, cards: Cards) -> int:
        return sum(map(self.points, cards))

    def hand_size(self, players: int) -> int:
        return self.hand or (7 if players == 2 else 5)

    def table_obstacle(self, players: int) -> Refusal | None:
        """Why these rules cannot be dealt to that many players, if they cannot."""
        if players not in TABLE_SIZES:
            return Refusal("a table seats 2 to 8 players, not {players}", players=players)
        if self.hand_size(players) * players >= (cards := len(self.cards_for(players))):
            return Refusal(
                "{deck} cards are too few to deal {hand} each to {players} players and turn one up",
                deck=cards,
                hand=self.hand_size(players),
                players=players,
            )
        return None


@lru_cache(maxsize=8)
def plain_ranks(rules: Rules) -> tuple[Rank, ...]:
    """Those that a demand may name: none of their cards has an effect."""
    special = {rank_of(card) for card in rules.cards if rules.role(card).has_effect}
    return tuple(rank for rank in rules.ranks if rank not in special)


def check_playable(rules: Rules) -> None:
    """Refuse a rule set with which no game can be played."""
    _check_cards(rules)
    if not rules.call and (rules.catch or rules.call_penalty != CALL_PENALTY):
        raise Refusal("without the call, there is no missed call to catch or to pay for")
    if rules.runs and not rules.several:
        raise Refusal("runs need several cards to be allowed in one move")
    if rules.countdown:
        _check_countdown(rules)
    for role in dict.fromkeys(map(rules.role, rules.cards)):
        _check_role(rules, role)
    if rules.playing_on and (rules.penalty_scoring or rules.countdown):
        raise Refusal("playing on scores by places, so it cannot have another way of scoring")
    if refusal := rules.table_obstacle(2):
        raise refusal


def _check_cards(rules: Rules) -> None:
    in_deck = rules.ranks
    for rank in ALL_RANKS:
        if rank not in in_deck and rules.role(rank) != PLAIN:
            raise Refusal("a deck of {deck} cards has no rank {rank}", deck=rules.deck, rank=rank)
    for card, _role in rules.card_roles:
        if card not in rules.cards:
            raise Refusal("{card} is not in this deck", card=card)
    if not all(rules.role(card).wild for card in rules.cards if rank_of(card) == JOKER):
        raise Refusal("jokers must be wild")
    if not any(rules.role(card).can_finish for card in rules.cards):
        raise Refusal("no card may be played last, so nobody could go out")


def _check_role(rules: Rules, role: Role) -> None:
    if role.action == "demand":
        if role.wild:
            raise Refusal("a wild cannot also demand a rank")
        if rules.countdown:
            raise Refusal("a countdown cannot have a card that demands a rank")
        if not plain_ranks(rules):
            raise Refusal("every rank has an effect, so there is none to demand")
    if role.finish_draws:
        if rules.countdown:
            raise Refusal("in a countdown, finishing on a card cannot make its player draw")
        if not role.can_finish:
            raise Refusal("a card that cannot be played last cannot draw for finishing")
        if role.doubles:
            raise Refusal("nobody goes out on a card that draws for finishing, so it cannot double")
    if role.doubles and rules.playing_on:
        raise Refusal("playing on scores by places, so no card can double the hands")


def _check_countdown(rules: Rules) -> None:
    if rules.deck != 52:
        raise Refusal("a countdown needs 52 cards: every rank from 8 to the ace, and no joker")
    if any(rules.role(card).wild for card in rules.cards):
        raise Refusal("in a countdown only the rank of a player’s count is wild, and no other card")
    if rules.penalty_scoring:
        raise Refusal("a countdown is won in one round, so it cannot have penalty scoring")
