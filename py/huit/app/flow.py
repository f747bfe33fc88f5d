"""The flow of play: an intent becomes a legal move, which is saved, then shown."""

from typing import TYPE_CHECKING, Literal, Protocol, TypeAlias

from huit.app.pace import PACES, Pace
from huit.app.pondering import Timer, ponder
from huit.app.replay import before_last_decision, is_chore
from huit.app.session import Session
from huit.app.settings import Settings
from huit.app.setup import PERSON, tagged
from huit.engine.cards import Card, Suit
from huit.engine.events import Events
from huit.engine.match import advance, next_round
from huit.engine.moves import Move
from huit.engine.round import legal_moves
from huit.engine.view import view_of
from huit.players.thinking import think

if TYPE_CHECKING:
    from huit.players.advice import Advice

Phase: TypeAlias = Literal[
    "waiting", "your-turn", "choose-suit", "round-over", "match-over", "elsewhere"
]

_DRAWING_PAUSE = 0.7  # a run of draws needs less reading than a card played
_FIRST_FRAME = 0.03  # seconds left to the page to start a card moving, before any thinking


class Screen(Protocol):
    def show(self, events: Events) -> None:
        """Draw the flow's state, reached through these events."""

    def is_watched(self) -> bool:
        """False while the table is hidden or covered."""


class Flow:
    """Intents that make no sense in the present phase are ignored, so input is always safe."""

    def __init__(self, session: Session, settings: Settings, timer: Timer, screen: Screen) -> None:
        self._session = session
        self._settings = settings
        self._timer = timer
        self._screen = screen
        self._is_held = False
        self.phase: Phase = "waiting"
        self.step = 0  # counts changes of phase or position, so a late gesture can be told apart
        self.wild: Card | None = None  # chosen, and waiting for its suit
        self.is_calling = False
        self.hint: Advice | None = None
        self.least_rest = 0.0  # after a gesture, whatever the speed: it may come twice

    @property
    def pace(self) -> Pace:
        return PACES[self._settings["speed"]]

    @property
    def legal(self) -> tuple[Move, ...]:
        """What the person may do right now."""
        is_theirs = self.phase in ("your-turn", "choose-suit")
        return legal_moves(self._session.match.state) if is_theirs else ()

    def open(self) -> None:
        """Show the session's match, dropping whatever was going on."""
        log = self._session.match.rounds[-1]
        self._session.note_shown()
        self._present(() if log.moves else log.events, self.least_rest)

    def reconsider(self) -> None:
        """Look at the position again, after a change to who makes the person's chores."""
        self._present(())

    def choose_card(self, card: Card) -> None:
        ways = [move for move in self.legal if move.card == card and not self.wild]
        if ways and ways[0].suit:
            self.wild = card
            self._enter("choose-suit")
        elif ways:
            self._play_card(card, None)

    def choose_suit(self, suit: Suit) -> None:
        if self.wild:
            self._play_card(self.wild, suit)

    def cancel_suit(self) -> None:
        if self.wild:
            self.wild = None
            if self.least_rest:
                self._timer.after(self.least_rest, lambda: self._enter("your-turn"))
            self._enter("waiting" if self.least_rest else "your-turn")

    def toggle_call(self) -> None:
        if any(move.call for move in self.legal):
            self.is_calling = not self.is_calling
            self._screen.show(())

    def request(self, move: Move) -> None:
        """Make one of the person's moves, if it is legal."""
        if move in self.legal and (move.card or not self.wild):
            self._make(move, self.least_rest)

    def deal_next(self) -> None:
        if self.phase == "round-over":
            self._session.update(next_round(self._session.match))
            self._present(self._session.match.rounds[-1].events, self.least_rest)

    def undo(self) -> bool:
        earlier = before_last_decision(self._session.match)
        if earlier:
            self._session.update(tagged(earlier, helped=True))
            self._present((), self.least_rest)
        return earlier is not None

    def ask_hint(self) -> None:
        from huit.players.advice import advise  # the expert stays off the start path

        def reveal(advice: "Advice") -> None:
            self._session.update(tagged(self._session.match, helped=True))
            self.hint = advice
            self._screen.show(())

        if self.legal:
            ponder(self._timer, advise(view_of(self._session.match, PERSON)), reveal)

    def resume(self) -> None:
        """Go on, now that the table may be watched again."""
        if self._is_held and self._screen.is_watched():
            self._is_held = False
            self._prepare_move(self.pace.pause)

    def step_aside(self) -> None:
        """Stop, because another tab has the match."""
        self._forget_turn()
        self._enter("elsewhere")

    def _play_card(self, card: Card, suit: Suit | None) -> None:
        self.request(Move("play", card, suit, self.is_calling))

    def _make(self, move: Move, least_rest: float = 0) -> None:
        match, events = advance(self._session.match, move)
        self._session.update(match)
        self._present(events, least_rest)

    def _present(self, events: Events, least_rest: float = 0) -> None:
        self._forget_turn()
        showing = self.pace.showing(events, sum(map(len, self._session.match.state.hands)))
        showing = max(showing, least_rest)
        phase = self._phase_at_rest()
        if phase == "waiting":
            is_drawing = bool(events) and events[-1].kind == "draw"
            pause = self.pace.pause * (_DRAWING_PAUSE if is_drawing else 1)
            self._prepare_move(showing + max(pause - self.pace.travel, 0))
        elif showing:
            self._timer.after(showing, lambda: self._enter(phase))
        self._enter("waiting" if showing else phase, events)

    def _phase_at_rest(self) -> Phase:
        match = self._session.match
        if match.state.outcome:
            goes_on = match.winner is None and self._session.slot != "practice"
            return "round-over" if goes_on else "match-over"
        if match.state.turn != PERSON:
            return "waiting"
        is_automatic = self._settings["autodraw"] == "on" and is_chore(legal_moves(match.state))
        return "waiting" if is_automatic else "your-turn"

    def _prepare_move(self, pause: float) -> None:
        """Find the move of a computer player, or the person's chore, inside the pause."""
        match, due = self._session.match, self._timer.now() + pause
        seat = match.state.turn

        def make_if_watched(move: Move) -> None:
            self._is_held = not self._screen.is_watched()
            if not self._is_held:
                self._make(move)

        def make_when_due(move: Move) -> None:
            self._timer.after(max(due - self._timer.now(), 0), lambda: make_if_watched(move))

        if seat == PERSON:
            make_when_due(legal_moves(match.state)[0])
        else:
            thought = think(match.seats[seat], view_of(match, seat))
            ponder(self._timer, thought, make_when_due, delay=min(pause, _FIRST_FRAME))

    def _forget_turn(self) -> None:
        self._timer.cancel()
        self._is_held = self.is_calling = False
        self.wild = self.hint = None

    def _enter(self, phase: Phase, events: Events = ()) -> None:
        self.phase = phase
        self.step += 1
        self._screen.show(events)
