"""The page as a whole: its parts, and the one path by which a change reaches all of them."""

from typing import NamedTuple

from huit.app.flow import Flow, Phase
from huit.app.session import Session, Slot
from huit.app.settings import Settings
from huit.app.setup import PERSON
from huit.app.storage import Store
from huit.app.words import guidance
from huit.app.words.names import seat_names
from huit.app.words.narration import narrate
from huit.engine.cards import Card
from huit.engine.events import Events
from huit.engine.match import Match
from huit.engine.moves import PASS
from huit.web import dialogs, dom, flights, focus, motion, notice, saving, speech, toolbar
from huit.web.commentary import Commentary
from huit.web.gestures import Gestures
from huit.web.local_storage import LocalStorage
from huit.web.table import Table


class _Undrawn(NamedTuple):
    """The person's move, between its card's leaving and the table's being drawn without it."""

    events: Events
    names: list[str]
    origin: flights.Departure


class Page:
    def __init__(self) -> None:
        self.store = Store(LocalStorage(), saving.warn_unsaved, saving.withdraw_warning)
        self.settings = Settings(self.store)
        self.session = Session(self.store, saving.warn_unreadable, self._count, saving.warn_long)
        self.flow = Flow(self.session, self.settings, dom.Timer(), self)
        self.table = Table(self.session, self.settings)
        self.commentary = Commentary(self.store, self.session, self.settings)
        self.gestures = Gestures(self)
        self.has_crashed = False
        self._phase: Phase | None = None
        self._step = -1
        self._undrawn: _Undrawn | None = None

    @property
    def names(self) -> list[str]:
        return seat_names(len(self.session.match.seats), self.settings)

    def is_watched(self) -> bool:
        return not dom.document.hidden and not dialogs.any_open()

    def open(self) -> None:
        """Show the session's match, after it has been swapped for another."""
        if self._phase:  # at the start, the person may be reading the help
            dialogs.close_all()
        self.flow.open()

    def show(self, events: Events = ()) -> None:
        if self.has_crashed:
            return
        hand, pace = self.table.hand, self.flow.pace
        if self._undrawn:  # overtaken: too late to show it, but it must still be said
            speech.say(*narrate(self._undrawn.events, self._undrawn.names))
            self._undrawn = None
            hand.clear()
            self._draw(events, None, is_animated=False)
        elif not (events and pace.travel and motion.is_wanted()):
            self._draw(events, None, is_animated=False)
        elif (
            events[0].kind == "play" and events[0].seat == PERSON and not self.gestures.is_dragging
        ):
            origin = flights.head_start(hand.button(events[0].card), pace, self._catch_up)
            self._undrawn = _Undrawn(events, self.names, origin)
            dom.mark(dom.body, data_state=self.flow.phase)
        else:
            self._draw(events, flights.departure(events, hand, len(self.names)), is_animated=True)

    def touch_card(self, card: Card) -> None:
        """Play a card, or say why it cannot be played."""
        hand = self.table.hand
        if self.flow.phase != "your-turn":
            return
        hand.make_current(card)
        if any(move.card == card for move in self.flow.legal):
            self.flow.choose_card(card)
            return
        self.commentary.remark(guidance.why_not_card(self.session.match.state, card))
        self.commentary.sound("refuse")
        if motion.is_wanted():
            motion.shake(hand.button(card))

    def _catch_up(self) -> None:
        if self._undrawn and not self.has_crashed:
            (events, _names, origin), self._undrawn = self._undrawn, None
            self._draw(events, origin, is_animated=True)

    def _draw(self, events: Events, origin: flights.Departure | None, *, is_animated: bool) -> None:
        flow, match, hand, names = self.flow, self.session.match, self.table.hand, self.names
        if events and events[0].kind == "deal":
            hand.clear()
        elif events and self._phase in ("your-turn", "choose-suit"):  # the person has played on
            notice.dismiss("replaced")
        had_focus = focus.is_on_table()
        self._draw_curtain()
        toolbar.draw(self)
        self.commentary.follow(flow, events, names)
        self.table.draw(flow, names)
        self._draw_comparison()
        if is_animated:
            flights.launch(events, match.state, hand, origin, flow.pace)
        if had_focus and flow.step != self._step:
            self._lead_focus()
        focus.rescue()
        self._phase, self._step = flow.phase, flow.step
        dom.mark(dom.body, data_state=flow.phase)

    def _draw_curtain(self) -> None:
        is_elsewhere = self.flow.phase == "elsewhere"
        dom.by_id("elsewhere").hidden = not is_elsewhere
        dom.by_id("table").inert = dom.by_id("toolbar").inert = is_elsewhere

    def _draw_comparison(self) -> None:
        has_rival = self.session.slot != "game" or "challenge" in self.session.match.extra
        is_shown = has_rival and self.flow.phase == "match-over"
        dom.by_id("comparison").hidden = not is_shown
        dom.by_id("table").toggleAttribute("data-compared", is_shown)
        if is_shown:
            from huit.web import comparison

            comparison.draw(self)

    def _lead_focus(self) -> None:
        """Take the focus to what a new phase asks for, where that is not where it is."""
        state = self.session.match.state
        if self.flow.phase == "choose-suit":
            focus.to_next_action()
        elif state.drawn and self._phase != "choose-suit":
            drawn = state.hands[PERSON][-1]
            if any(move.card == drawn for move in self.flow.legal):
                self.table.hand.focus(drawn)
            elif PASS in self.flow.legal:
                focus.move_to(dom.by_id("pass"))

    def _count(self, slot: Slot, match: Match) -> None:
        from huit.app.statistics.counting import count

        count(self.store, slot, match)
