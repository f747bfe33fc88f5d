"""Brings each scene to the screen: its picture first, then its flights and the focus."""

from collections.abc import Callable

import js
from js import Element, document

from dom import Node
from dom.screen import Screen
from dom.timer import Timer
from huit.engine.cards import Card
from huit.engine.moves import PASS
from huit.kit.settings import Settings
from huit.play.scene import Scene
from huit.table.browser import flights, focus, motion
from huit.table.browser.flights import Departure
from huit.table.browser.flourishes import Flourishes
from huit.table.browser.parts import card_button, part
from huit.table.commentary import Commentary
from huit.table.controls import Controls
from huit.table.hand import Holding, sorted_hand
from huit.table.picture import Extras, table

_JOINER = '.card[aria-disabled="false"]:not([data-chosen])'


class Stage:
    scene: Scene  # the one on screen

    def __init__(self, screen: Screen, settings: Settings, commentary: Commentary) -> None:
        self._screen = screen
        self._settings = settings
        self._commentary = commentary
        self._take_off = Timer(screen)
        self._flourishes = Flourishes(screen)
        self._ahead: Departure | None = None  # its first card has left; the rest is to come
        self._flights: Departure | None = None
        self._foreseen: Departure | None = None  # it has left, and the host has yet to answer
        self._is_drawn = True  # whether the page has the cards from which a move would start
        self._lead_focus: Callable[[], None] = focus.rescue
        self._last_phase = "waiting"
        self._holder: int | None = None
        self.holding = Holding([])
        self._measure()  # on the empty table, so that the first drawing is also the last
        on_resize = screen.callback(lambda _entries: self._measure())
        js.ResizeObserver.new(on_resize).observe(document.getElementById("table"))

    @property
    def is_behind(self) -> bool:
        """Whether a card has left ahead of its scene, which will ask to be drawn."""
        return self._ahead is not None

    def show(self, scene: Scene) -> None:
        foreseen = self._foreseen
        if foreseen and scene.step != foreseen.scene.step:
            self._foreseen = None
            if _bears_out(scene, foreseen.scene):
                self._go_on(foreseen, scene)
                return
            if foreseen.ahead:
                foreseen.ahead.cancel()
        may_fly = self._is_drawn or scene.is_dealt
        if self._ahead:
            self._give_up(self._ahead)
            self._present(scene)
        elif (scene.events or scene.foreseen) and may_fly and _is_animated(scene):
            self._set_in_motion(scene)
        else:
            self._present(scene)

    def take_focus(self) -> None:
        """Bring the keys back to the table, once it is drawn."""
        self._lead_focus = focus.to_next_action
        self._screen.redraw()

    def focus_card(self, button: Element) -> None:
        button.focus(preventScroll=True)
        if part("#hand").hasAttribute("data-scrolls"):
            button.scrollIntoView(block="nearest")
        self._screen.redraw()

    def draw(self, controls: Controls, extras: Extras, *, is_large: bool) -> Node:
        scene, aside = self.scene, self._commentary.aside
        self._hold(scene)
        self.holding = self.holding._replace(is_large=is_large)
        names = self._commentary.names(scene)
        extras = extras._replace(flourish=self._flourishes.draw())
        return table(scene, names, self.holding, aside() if aside else None, controls, extras)

    def finish(self) -> bool:
        """Call once the picture is in the page. False if it must be drawn again first."""
        if self._measure():
            return False
        departure, self._flights, self._is_drawn = self._flights, None, True
        if departure and (departure.spots or not departure.scene.foreseen):  # or a back waits
            flights.launch(departure)
        lead, self._lead_focus = self._lead_focus, focus.rescue
        lead()
        return True

    def _set_in_motion(self, scene: Scene) -> None:
        scene = scene._replace(events=scene.events or scene.foreseen)
        spots = flights.spots_of_plays(scene)
        flight = flights.leave_early(
            scene, spots, lambda: self.holding._replace(cards=self._in_order(scene))
        )
        departure = Departure(scene, spots, flight)
        self._foreseen = departure if scene.foreseen else None
        if flight:
            self._ahead = departure
            document.body.setAttribute("data-state", scene.phase)
            self._screen.when_settled(
                flight.ready, lambda _: self._take_off.after(0, self._catch_up)
            )
        else:
            self._present(scene)
            self._flights = departure

    def _go_on(self, foreseen: Departure, scene: Scene) -> None:
        """The host's answer takes over from the cards that left before it."""
        is_played = bool(foreseen.spots)
        if self._ahead:  # nothing has been drawn since
            scene = scene._replace(seconds=foreseen.scene.seconds)
            self._ahead = foreseen._replace(scene=scene, is_foreseen=not is_played)
        else:
            self._present(scene)
            self._flights = Departure(scene, (), None if is_played else foreseen.ahead, True)

    def _give_up(self, overtaken: Departure) -> None:
        """It is too late to show it, but it must still be said."""
        self._commentary.follow(_as_told(overtaken.scene))
        self._ahead, self._last_phase = None, overtaken.scene.phase
        self.holding = self.holding._replace(deals=self.holding.deals + 1)
        if overtaken.ahead:
            overtaken.ahead.cancel()

    def _catch_up(self) -> None:
        if self._ahead:
            ahead, self._ahead = self._ahead, None
            self._present(ahead.scene)
            self._flights = ahead

    def _present(self, scene: Scene) -> None:
        self._is_drawn &= not (scene.events or scene.is_jump)
        scene = _as_told(scene)
        if scene.is_dealt:
            self.holding = Holding([], 0, self.holding.room, self.holding.deals + 1)
        elif scene.sight.is_together and scene.sight.holder != self._holder:
            self.holding = Holding([], 0, self.holding.room, self.holding.deals + 1)
            motion.rise(part("#hand"), scene.pace.travel)
        if scene.seconds:  # a later scene may be the first to be drawn, and would not know
            self._hold(scene)
        self._holder = scene.sight.holder
        if scene.is_jump or scene.phase == "hand-over":
            self.take_focus()
        elif scene.phase != self._last_phase or scene.events or scene.chosen != self.scene.chosen:
            self._follow_with_focus(scene)
        self._commentary.follow(scene)
        self._flourishes.follow(scene, self._commentary.moments)
        self.scene, self._last_phase, self._flights = scene, scene.phase, None
        self._screen.redraw()

    def _follow_with_focus(self, scene: Scene) -> None:
        """Take the focus to what a new phase asks for, where that is not where it is."""
        view = scene.sight.view
        if not focus.is_on_table():
            return
        if scene.is_naming:
            self.take_focus()
        elif scene.phase == "choose-more":
            self._lead_focus = lambda: self.focus_card(part(_JOINER))
        elif view.drawn and self._last_phase not in ("choose-suit", "choose-rank", "choose-more"):
            if any(move.card == view.hand[-1] for move in scene.legal):
                self._lead_focus = lambda: self.focus_card(card_button(view.hand[-1]))
            elif PASS in scene.legal:
                self._lead_focus = lambda: part("#pass").focus(preventScroll=True)

    def _in_order(self, scene: Scene) -> list[Card]:
        view, order = scene.sight.view, self._settings["order"]
        return sorted_hand(view.hand, view.rules, order, view.wild_rank(view.seat))

    def _hold(self, scene: Scene) -> None:
        """Tab stops on the card that had the focus last."""
        holding, focused = self.holding, document.querySelector("#hand :focus")
        card = focused.getAttribute("data-card") if focused else None
        places = [place for place, it in enumerate(holding.cards) if it == card]
        if focused and places:
            holding = holding._replace(current=places[-focused.hasAttribute("data-twin")])
        self.holding = holding.following(scene, self._in_order(scene))

    def _measure(self) -> bool:
        """Whether the hand has been given another room, and has to be laid out again."""
        hand = document.getElementById("hand")
        room = hand.clientWidth, hand.clientHeight
        if not room[0] or room == self.holding.room:
            return False
        self.holding = self.holding._replace(room=room)
        self._screen.redraw()
        return True


def _is_animated(scene: Scene) -> bool:
    return bool(scene.pace.travel) and motion.is_wanted()


def _as_told(scene: Scene) -> Scene:
    """What is only foreseen may fly, but is neither said nor heard."""
    return scene._replace(events=()) if scene.foreseen else scene


def _bears_out(scene: Scene, foreseen: Scene) -> bool:
    """Whether it brings the very move that was foreseen."""
    plays = [[it.card for it in one.events if it.kind == "play"] for one in (scene, foreseen)]
    is_own = bool(scene.events) and scene.events[0].seat == scene.sight.holder
    return is_own and not scene.is_jump and plays[0] == plays[1]
