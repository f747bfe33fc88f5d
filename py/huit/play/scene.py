"""What goes up to the table, and what comes down from it."""

from typing import TYPE_CHECKING, Literal, NamedTuple, Protocol, TypeAlias

from huit.engine.cards import Card, Suit
from huit.engine.events import Events
from huit.engine.moves import Move
from huit.play.pace import Pace
from huit.play.sight import Sight

if TYPE_CHECKING:
    from huit.players.advice import Advice

Phase: TypeAlias = Literal[
    "waiting", "hand-over", "your-turn", "choose-suit", "round-over", "match-over", "elsewhere"
]


class Scene(NamedTuple):
    sight: Sight
    pace: Pace
    phase: Phase
    step: int = 0  # counts changes of phase or position, so that a late gesture can be told apart
    events: Events = ()  # those that have just led here, as the seat saw them
    is_jump: bool = False  # reached by no move: a match was opened, a hand shown or a move undone
    wild: Card | None = None  # chosen, and waiting for its suit
    is_calling: bool = False
    hint: "Advice | None" = None
    is_guided: bool = False  # for a child: a hand points at what to do
    pointed: Move | None = None  # the move that it points at

    @property
    def legal(self) -> tuple[Move, ...]:
        """What the person may do right now."""
        return self.sight.view.legal if self.phase in ("your-turn", "choose-suit") else ()

    @property
    def is_over(self) -> bool:
        return self.phase in ("round-over", "match-over")


class Intents(Protocol):
    """Those that make no sense in the present scene are ignored, so input is always safe."""

    scene: Scene
    least_rest: float  # seconds to wait after the next intent, whatever the speed

    def choose_card(self, card: Card) -> None: ...
    def choose_suit(self, suit: Suit) -> None: ...
    def cancel_suit(self) -> None: ...
    def toggle_call(self) -> None: ...
    def request(self, move: Move) -> None: ...
    def reveal(self) -> None: ...
    def deal_next(self) -> None: ...
    def undo(self) -> bool: ...
    def ask_hint(self) -> None: ...
    def hurry(self) -> None: ...
