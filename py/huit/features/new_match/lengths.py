"""The choice of a match's length, with the time that each takes."""

from collections.abc import Callable
from functools import partial

from dom import Node, h
from huit.engine.rules import Rules
from huit.engine.scoring import Target, Wins, target_under
from huit.features.new_match import duration
from huit.features.new_match.table import Table
from huit.kit.language import _
from huit.kit.names import target_name
from huit.kit.settings import Settings
from huit.kit.timer import Timer, in_slices
from huit.kit.widgets import Field, select
from huit.play.links import read_target, write_target
from huit.play.scene import PACES
from huit.play.setup import TARGETS

_OFFERED = (*(it for it in TARGETS if not isinstance(it, Wins)), Wins(2), Wins(3), Wins(5))
_ROUND_FIGURES = (1, 2, 3, 5, 7, 10, 15, 20, 30, 45, 60, 90, 120)  # minutes
_AFTER_OPENING = 0.25  # seconds


class Lengths:
    def __init__(self, timer: Timer, settings: Settings, redraw: Callable[[], None]) -> None:
        self._timer = timer
        self._settings = settings
        self._redraw = redraw
        self._sizes: dict[tuple[Rules, int], dict[Target, duration.Size]] = {}
        self._being_tried: object = None

    def control(self, table: Table, first: Target, field: Field[Target]) -> Node:
        """`first` stays on offer, though a link or a file may have chosen it."""
        targets = tuple(dict.fromkeys(target_under(table.rules, it) for it in (*_OFFERED, first)))
        sizes = self._sizes_for(table, targets)
        pace = PACES[self._settings["speed"]]
        has_hand_overs = table.is_together and not table.open_hands
        minutes = partial(
            duration.minutes, seats=table.players, pace=pace, has_hand_overs=has_hand_overs
        )

        def timed(name: str, target: Target) -> str:
            return f"{name} · {about(minutes(sizes[target]))}" if target in sizes else name

        if table.rules.countdown:
            fixed = h("p.sheet-length", timed(_("Always one long round"), None))
            return h("div.field", h("span", _("Length")), fixed, id="fixed-length")
        options = {write_target(it): timed(target_name(it), it) for it in targets}
        written = Field(
            "field-target", write_target(field.value), lambda text: field.set(read_target(text))
        )
        return h("label.field", h("span", _("Length")), select(options, written), key="target")

    def stop(self) -> None:
        self._timer.cancel()
        self._being_tried = None

    def _sizes_for(self, table: Table, targets: tuple[Target, ...]) -> dict[Target, duration.Size]:
        """Those that are known. The others are worked out in slices, once a visit."""
        key = table.rules, len(table.seats)
        known = self._sizes.get(key, {})

        def finish(found: dict[Target, duration.Size]) -> None:
            self._sizes[key] = known | found
            self._redraw()

        is_wanted = not known.keys() >= set(targets) and not table.rules.table_obstacle(key[1])
        if is_wanted and self._being_tried != (key, targets):
            self._being_tried = key, targets
            in_slices(self._timer, duration.sizes(*key, targets), finish, delay=_AFTER_OPENING)
        return known


def about(minutes: float) -> str:
    if minutes > _ROUND_FIGURES[-1]:
        return _("over 2 hours")
    nearest = min(_ROUND_FIGURES, key=lambda figure: abs(figure - minutes))
    return _("about {minutes} min").format(minutes=nearest)
