"""The flow of play: an intent becomes a legal move, which is saved, then shown."""

from collections import deque
from collections.abc import Callable
from typing import TYPE_CHECKING

from huit.engine.cards import Card, Cards, Suit
from huit.engine.legal import ways_to_lay
from huit.engine.match import advance, next_round, tagged
from huit.engine.moves import CATCH, Move
from huit.engine.tags import Tags
from huit.engine.view import view_of
from huit.kit.settings import Settings
from huit.kit.timer import Timer, in_slices
from huit.play.custody import Custody, at_rest, keeps_secrets, taken_up
from huit.play.movers import mover_for
from huit.play.pointing import gives_advice, guided
from huit.play.scene import PACES, Phase, Scene
from huit.play.session import Session
from huit.play.sight import sight_of
from huit.play.status import is_together, is_touched, still_untouched
from huit.players.work import Work

if TYPE_CHECKING:
    from huit.players.advice import Advice

_DRAWING_PAUSE = 0.7  # a run of draws needs less reading than a card played
_FIRST_FRAME = 0.15  # seconds left to a slow phone to start a card moving, before any thinking
_LEAST_LOOK = 1.0  # seconds to see a card drawn before the hand is hidden, whatever the speed
_LEAST_OPENING = 0.25  # the key that starts a match, struck twice, must not reveal a hand


class Flow:
    """The table's `Intents`. Its one timer holds whatever comes next, so any change drops that."""

    scene: Scene  # from the first `open`

    def __init__(
        self,
        session: Session,
        settings: Settings,
        timer: Timer,
        show: Callable[[Scene], None],
        is_watched: Callable[[], bool],
    ) -> None:
        self._session = session
        self._settings = settings
        self._timer = timer
        self._show = show
        self._is_watched = is_watched
        self._is_waiting = False  # for the table to be watched
        self._step = 0
        self._custody = Custody(0, is_held=False)
        self._looking_until = 0.0
        self._is_hurried = False  # until something is next asked of a person
        self._due = 0.0  # when the move that needs no asking is made
        self._found: Move | None = None  # that move, once it is thought out
        self.least_rest = 0.0

    def open(self) -> None:
        """Show the session's match, dropping whatever was going on."""
        log = self._session.match.rounds[-1]
        self._is_hurried = False
        self._put_down()
        rest = max(self.least_rest, 0 if self._custody.is_held else _LEAST_OPENING)
        self._present(0 if log.moves else len(log.events), rest, is_jump=True)

    def choose_card(self, card: Card) -> None:
        """Choose it or, if it was chosen, put it back with any that came after it."""
        chosen = self.scene.chosen
        if card in self.scene.next_cards:
            self._choose((*chosen, card))
        elif chosen and card == chosen[0]:
            self.put_back()
        elif card in chosen:
            self._choose(chosen[: chosen.index(card)])

    def choose_suit(self, suit: Suit) -> None:
        if self.scene.wild:
            self._play(self.scene.chosen, suit)

    def lay(self) -> None:
        if self.scene.phase == "choose-more":
            self._play(self.scene.chosen)

    def put_back(self) -> None:
        if self.scene.chosen:
            self._settle("your-turn", self.scene._replace(chosen=()), self.least_rest)

    def toggle_call(self) -> None:
        if self.scene.offers_call:
            self._update(self.scene._replace(is_calling=not self.scene.is_calling))

    def request(self, move: Move) -> None:
        """Make one of the person's moves, if it is legal."""
        if self.scene.allows(move) and (move.card or not self.scene.chosen):
            self._looking_until = 0
            self._make(move, is_asked=True)

    def reveal(self) -> None:
        if self.scene.phase == "hand-over":
            self._custody = taken_up(self._session.match)
            self._present(0, 2 * self.least_rest, is_jump=True)

    def deal_next(self) -> None:
        if self.scene.phase == "round-over":
            self._session.update(next_round(self._session.match))
            self._put_down()
            self._present(len(self._session.match.rounds[-1].events), self.least_rest)

    def can_undo(self) -> bool:
        return bool(self.scene.chosen) or any(self._custody.undoable(self._session.match))

    def undo(self) -> bool:
        """Put back the cards chosen, or else take back the last decision."""
        if self.scene.chosen:
            self.put_back()
        elif last := deque(self._custody.undoable(self._session.match), maxlen=1):
            earlier = last.pop()
            self._session.update(tagged(earlier, Tags(helped=True)))
            # The device may be on its way to someone else, who must not see the hand come back.
            if not (self._custody.is_held and keeps_secrets(earlier)):
                self._put_down()
            self._present(0, self.least_rest, is_jump=True)
        else:
            return False
        return True

    def ask_hint(self) -> None:
        from huit.players.advice import advise  # the expert stays off the start path

        def reveal(advice: "Advice") -> None:
            self._session.update(tagged(self._session.match, Tags(helped=True)))
            self._update(self.scene._replace(hint=advice))

        if self.scene.legal:
            in_slices(self._timer, advise(self.scene.sight.view), reveal)

    def hurry(self) -> None:
        """Shorten the pauses before moves that need no asking. It makes no move for anyone."""
        if self.scene.phase == "waiting" and not self._is_hurried:
            self._is_hurried = True
            self._due = min(self._due, self._timer.now() + self.scene.pace.hurried().pause)
            if self._found:
                self._make_when_due(self._found)

    def resume(self) -> None:
        """Go on, now that the table may be watched again, and the settings may have changed."""
        is_due = self._is_waiting or (
            self.scene.phase == "your-turn" and self._thought() is not None
        )
        if is_due and self._is_watched():
            self._present(0, self.scene.pace.travel)
        elif self.scene.is_guided != (self._settings["child"] == "on"):
            self._update(self.scene)

    def stop(self) -> None:
        self._timer.cancel()
        self._is_waiting, self._found = False, None

    def step_aside(self) -> None:
        """Stop, because another tab has the match."""
        self.stop()
        self._put_down()
        sight = self._custody.sight(self._session.match)
        self._enter("elsewhere", Scene(sight, self.scene.pace, "elsewhere"))

    def _choose(self, cards: Cards) -> None:
        scene = self.scene._replace(chosen=cards)
        if ways_to_lay(scene.sight.view, cards)[0].suit:
            self._enter("choose-suit", scene)
        elif scene.next_cards:
            self._enter("choose-more", scene)
        else:
            self._play(cards)

    def _play(self, cards: Cards, suit: Suit | None = None) -> None:
        """A call that was made ready counts only if these cards leave one in the hand."""
        silent = Move("play", cards[0], suit, more=cards[1:])
        called = silent._replace(call=True)
        self.request(called if self.scene.is_calling and self.scene.allows(called) else silent)

    def _put_down(self) -> None:
        self._custody, self._looking_until = at_rest(self._session.match), 0

    def _make(self, move: Move, *, is_asked: bool = False) -> None:
        match, events = advance(self._session.match, move)
        is_play = is_asked or is_touched(self._session.match)
        self._session.update(match if is_play else still_untouched(match))
        least_rest = self.least_rest if is_asked else 0
        # A catch leaves the turn and the hand as they were, and so a call that was made ready.
        self._present(len(events), least_rest, is_calling=move == CATCH and self.scene.is_calling)

    def _present(
        self,
        new_events: int,
        least_rest: float = 0,
        *,
        is_jump: bool = False,
        is_calling: bool = False,
    ) -> None:
        self.stop()
        match, pace = self._session.match, PACES[self._settings["speed"]]
        sight = self._custody.sight(match)
        if self._is_hurried and not sight.ending:
            pace = pace.hurried()
        events = sight.view.history[len(sight.view.history) - new_events :]
        scene = Scene(sight, pace, "waiting", events=events, is_jump=is_jump, is_calling=is_calling)
        showing = max(pace.showing(events, sum(sight.view.counts)), least_rest)
        if any(event.card and event.kind in ("draw", "receive") for event in events):
            self._looking_until = self._timer.now() + showing + max(2 * pace.pause, _LEAST_LOOK)
        if sight.ending:
            is_last = self._session.kind.is_over(match)
            self._end("match-over" if is_last else "round-over", scene, showing)
        elif self._custody.must_pass(match) or self._custody.must_turn_down(match):
            # A double tap must have ended before there is anything for it to reveal.
            wait = max(
                showing + pace.travel, 2 * least_rest, self._looking_until - self._timer.now()
            )
            self._then(wait, scene, self._pass_on)
        elif thought := self._thought():
            pause = pace.pause * (_DRAWING_PAUSE if events and sight.view.drawn else 1)
            self._move_after(thought, showing + max(pause - pace.travel, 0))
            self._enter("waiting", scene)
        else:
            self._settle("your-turn", scene, showing)

    def _end(self, phase: Phase, scene: Scene, wait: float) -> None:
        def show_everyone() -> None:
            sight = sight_of(match, self._custody.seat, is_held=False)
            self._enter(phase, self.scene._replace(sight=sight))

        if is_together(match := self._session.match):
            self._then(wait, scene, show_everyone)
        else:
            self._settle(phase, scene, wait)

    def _pass_on(self) -> None:
        match = self._session.match
        if not keeps_secrets(match):
            self._custody = at_rest(match)
            self._present(0)
            return
        was_held, self._custody = self._custody.is_held, self._custody._replace(is_held=False)
        if not self._custody.must_pass(match):
            self._present(0)
        elif was_held and not self._is_watched():  # a dialog may tell of this hand
            self._is_waiting = True
            self._update(self.scene._replace(sight=self._custody.sight(match)))
        else:
            sight = sight_of(match, match.state.turn, is_held=False)
            self._enter("hand-over", self.scene._replace(sight=sight))

    def _then(self, wait: float, scene: Scene, action: Callable[[], None]) -> None:
        self._enter("waiting", scene)
        if wait > 0:
            self._timer.after(wait, action)
        else:
            action()

    def _thought(self) -> Work[Move] | None:
        match = self._session.match
        seat = match.state.turn
        mover = mover_for(match.seats[seat], self._settings, has_secrets=keeps_secrets(match))
        return mover.move(view_of(match, seat))

    def _move_after(self, thought: Work[Move], pause: float) -> None:
        """The thinking is done inside the pause."""
        self._due = self._timer.now() + pause
        in_slices(self._timer, thought, self._make_when_due, delay=min(pause, _FIRST_FRAME))

    def _make_when_due(self, move: Move) -> None:
        def make_if_watched() -> None:
            self._is_waiting = not self._is_watched()
            if not self._is_waiting:
                self._make(move)

        self._found = move
        self._timer.after(max(self._due - self._timer.now(), 0), make_if_watched)

    def _settle(self, phase: Phase, scene: Scene, wait: float) -> None:
        if wait:
            self._timer.after(wait, lambda: self._enter(phase, self.scene))
        self._enter("waiting" if wait else phase, scene)

    def _enter(self, phase: Phase, scene: Scene) -> None:
        self._step += 1
        self._is_hurried &= phase == "waiting"
        self._update(scene._replace(phase=phase, step=self._step))

    def _update(self, scene: Scene) -> None:
        scene = guided(scene, is_for_child=self._settings["child"] == "on")
        if gives_advice(scene) and not self._session.match.tags.helped:
            self._session.update(tagged(self._session.match, Tags(helped=True)))
        # How a scene was reached is told once.
        self.scene = scene._replace(events=(), is_jump=False)
        self._show(scene)
