"""The flourishes on screen: each is put where its moment happens, and taken away once played."""

from collections.abc import Sequence
from itertools import count

from js import document

from dom import Node, h
from dom.screen import Screen
from dom.timer import Timer
from huit.play.scene import Scene
from huit.table.browser import motion
from huit.table.browser.parts import part
from huit.table.moments import Moment, flourish
from huit.table.seats import seat_id

_SECONDS = 2.5  # by when the styles have ended, at the slow speed
_CONFETTI_SECONDS = 5.0


class Flourishes:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._timer = Timer(screen)
        self._keys = count()
        self._shown: list[Node] = []

    def follow(self, scene: Scene, moments: Sequence[Moment]) -> None:
        """Call before the scene is drawn."""
        is_rearranged = scene.is_jump or scene.is_dealt or scene.phase == "hand-over"
        if is_rearranged or (scene.is_over and not document.querySelector("#table[data-over]")):
            self._shown = []
        if moments and scene.pace.travel and motion.is_wanted():
            self._shown += [flourish(it, next(self._keys), _place(it, scene)) for it in moments]
            self._timer.after(_CONFETTI_SECONDS if scene.is_over else _SECONDS, self._clear)

    def draw(self) -> Node:
        return h("div.flourishes", self._shown, id="flourishes", aria_hidden=True)

    def _clear(self) -> None:
        self._shown = []
        self._screen.redraw()


def _place(moment: Moment, scene: Scene) -> tuple[float, float] | None:
    if scene.is_over:
        return None
    seat = seat_id(scene.sight.view, moment.event.seat)
    box = part("#suit" if moment.kind == "wild" else f"#{seat}-badge").getBoundingClientRect()
    table = document.getElementById("table").getBoundingClientRect()
    return (box.left + box.right) / 2 - table.left, (box.top + box.bottom) / 2 - table.top
