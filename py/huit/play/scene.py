"""What goes up to the table, at what pace, and what comes down from it."""

from functools import lru_cache
from typing import TYPE_CHECKING, Literal, NamedTuple, Protocol, TypeAlias

from huit.engine.cards import Card, Cards, Rank, Suit
from huit.engine.events import Events
from huit.engine.legal import is_legal, joiners, may_call, may_try_catch
from huit.engine.match import Player
from huit.engine.moves import Move
from huit.engine.view import View
from huit.play.sight import Sight

if TYPE_CHECKING:
    from huit.players.advice import Advice

_FLIGHTS = ("play", "draw", "receive")
_SAVOURED = ("out", "blocked", "catch", "step-down")
_HURRIED = 0.15  # each card is still seen to move
_UNHURRIED = 3  # computers that play at the full pace


class Pace(NamedTuple):
    travel: float  # one card's flight
    pause: float  # from one move to a computer player's next

    def stagger(self, cards: int) -> float:
        """The gap between cards that leave one after another: many cards go faster."""
        return self.travel * min(0.4, 2.5 / max(cards, 1))

    def showing(self, events: Events, cards_dealt: int) -> float:
        """The time that these events take on screen."""
        kinds = [event.kind for event in events]
        flights = cards_dealt + 1 if "deal" in kinds else sum(kind in _FLIGHTS for kind in kinds)
        savouring = 2 * self.travel if any(kind in _SAVOURED for kind in kinds) else 0
        shuffling = 2 * self.travel * kinds.count("reshuffle")
        moving = self.travel + self.stagger(flights) * max(flights - 1, 0) if events else 0
        return shuffling + moving + savouring

    def among(self, computers: int) -> "Pace":
        """At a big table, each further computer adds only half a turn to the wait."""
        share = (1 + _UNHURRIED / computers) / 2 if computers > _UNHURRIED else 1
        return Pace(self.travel * share, self.pause * share)

    def hurried(self) -> "Pace":
        return Pace(min(self.travel, _HURRIED), min(self.pause, _HURRIED))


PACES = {
    "slow": Pace(travel=0.5, pause=1.8),
    "normal": Pace(travel=0.34, pause=0.9),
    "fast": Pace(travel=0.22, pause=0.4),
    "instant": Pace(travel=0, pause=0),
}


Phase: TypeAlias = Literal[
    "waiting",
    "hand-over",
    "your-turn",
    "choose-suit",
    "choose-rank",
    "choose-more",
    "round-over",
    "match-over",
    "elsewhere",
]
_ASKING: tuple[Phase, ...] = ("your-turn", "choose-suit", "choose-rank", "choose-more")


def is_chore(legal: tuple[Move, ...]) -> bool:
    """Whether all that can be done is to draw, take, pass or wait."""
    return len(legal) == 1 and legal[0].kind != "play"


def _may_call(view: View, start: Cards) -> bool:
    """Under runs it is a search, and every drawing asks."""
    if not view.rules.runs:
        return may_call(view, start)
    return _may_call_run(view._replace(history=()), start)


_may_call_run = lru_cache(maxsize=8)(may_call)


def are_people_out(players: tuple[Player, ...], gone_out: tuple[int, ...]) -> bool:
    """Whether only computers play on."""
    return all(seat in gone_out for seat, player in enumerate(players) if player == "human")


def is_for_all(sight: Sight) -> bool:
    """Whether it is that of a table with no seat, which everyone sees."""
    return sight.holder is None and len(sight.remote) == sight.players.count("human")


def is_shared(sight: Sight) -> bool:
    """Whether several people play at this device."""
    return sight.holder not in sight.remote and sight.players.count("human") > len(sight.remote) + 1


class Scene(NamedTuple):
    sight: Sight
    pace: Pace
    phase: Phase
    step: int = 0  # counts changes of phase or position, so that a late gesture can be told apart
    events: Events = ()  # those that have just led here, as the seat saw them
    is_jump: bool = False  # reached by no move: a match was opened, a hand shown or a move undone
    chosen: Cards = ()  # not yet laid: a card that must name something, or some that others join
    seconds: Cards = ()  # of those chosen or just laid, twins whose second was touched first
    is_calling: bool = False
    is_skipping: bool = False  # to the round's end
    hint: "Advice | None" = None
    is_guided: bool = False  # for a child: a hand points at what to do
    pointed: Move | None = None  # the move that it points at
    foreseen: Events = ()  # of the person's move, whose cards leave before the host has answered
    missed: Events = ()  # while the device was cut off: they are said, and not shown

    @property
    def legal(self) -> tuple[Move, ...]:
        """What the person may do on this turn, with one card at most."""
        return self.sight.view.legal if self.phase in _ASKING else ()

    @property
    def is_dealt(self) -> bool:
        """Whether the round's cards have only just been dealt."""
        return bool(self.events) and self.events[0].kind == "deal"

    @property
    def wild(self) -> Card | None:
        return self.chosen[0] if self.phase == "choose-suit" else None

    @property
    def is_naming(self) -> bool:
        """Whether the card chosen waits for a suit or a rank."""
        return self.phase in ("choose-suit", "choose-rank")

    @property
    def next_cards(self) -> set[Card]:
        """Those that may be chosen now."""
        if self.chosen:
            return set(joiners(self.sight.view, self.chosen))
        return {move.card for move in self.legal if move.card}

    @property
    def offers_call(self) -> bool:
        return bool(self.legal) and _may_call(self.sight.view, self.chosen)

    @property
    def has_call_in_sight(self) -> bool:
        """Whether the call is offered now, or was before any card was chosen."""
        return self.offers_call or (bool(self.chosen) and _may_call(self.sight.view, ()))

    @property
    def offers_catch(self) -> bool:
        return self.phase == "your-turn" and may_try_catch(self.sight.view)

    @property
    def offers_skip(self) -> bool:
        sight = self.sight
        is_going_on = self.phase == "waiting" and not (sight.ending or is_for_all(sight))
        return is_going_on and are_people_out(sight.players, sight.view.gone_out)

    @property
    def is_held_up(self) -> bool:
        """Whether the match waits for someone who is away."""
        sight, turn = self.sight, self.sight.view.turn
        return turn in sight.away and not (sight.is_computer(turn) or sight.ending)

    def place_of(self, card: Card, twin: int) -> int | None:
        """Its place among those chosen. `twin` is 1 for the second of two in the hand, else 0."""
        places = [place for place, it in enumerate(self.chosen) if it == card]
        nth = twin ^ (card in self.seconds)
        return places[nth] if nth < len(places) else None

    def allows(self, move: Move) -> bool:
        return self.phase in _ASKING and is_legal(self.sight.view, move)

    def leads_to(self, move: Move) -> bool:
        return move.cards[: len(self.chosen)] == self.chosen

    def next_card(self, move: Move | None) -> Card | None:
        """The one to choose next, on the way to this move."""
        rest = move.cards[len(self.chosen) :] if move and self.leads_to(move) else ()
        return rest[0] if rest else None

    @property
    def is_over(self) -> bool:
        return self.phase in ("round-over", "match-over")


class Intents(Protocol):
    """Those that make no sense in the present scene are ignored, so input is always safe."""

    scene: Scene
    least_rest: float  # seconds to wait after the next intent, whatever the speed

    def choose_card(self, card: Card, twin: int | None = None) -> None: ...
    def choose_suit(self, suit: Suit) -> None: ...
    def choose_rank(self, rank: Rank) -> None: ...
    def lay(self) -> None: ...
    def put_back(self) -> None: ...
    def toggle_call(self) -> None: ...
    def request(self, move: Move) -> None: ...
    def reveal(self) -> None: ...
    def deal_next(self) -> None: ...
    def undo(self) -> bool: ...
    def ask_hint(self) -> None: ...
    def hurry(self) -> None: ...
    def skip(self) -> None: ...
