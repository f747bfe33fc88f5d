"""Whether the table may be heard and felt. The audio itself is loaded at the first gesture."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from js import document, navigator
from pyodide.ffi import to_js

from dom.screen import Screen
from dom.timer import Timer
from huit.kit.settings import Settings
from huit.kit.sounds import Sound, foremost
from huit.table.browser import motion

if TYPE_CHECKING:
    from huit.table.browser.synthesiser import Synthesiser

_AFTER_FIRST_FRAMES = 0.1  # seconds

# Milliseconds on, then off, and so on: each follows the rhythm of its sound.
_VIBRATIONS: dict[Sound, tuple[int, ...]] = {
    "turn": (60,),  # only in a room, where the eyes wander while the others think
    "wild": (15, 40, 15),
    "blow": (70,),
    "call": (25, 85, 40),
    "round-won": (20, 80, 20, 80, 50),
    "match-won": (30, 90, 30, 90, 30, 90, 30, 490, 160),
}


class Speaker:
    def __init__(self, screen: Screen, settings: Settings) -> None:
        self._settings = settings
        self._synthesiser: Synthesiser | None = None
        timer = Timer(screen)
        # Browsers allow sound only after a gesture. It is slow to start: the card goes first.
        for gesture in ("pointerup", "keydown"):
            screen.listen(
                document,
                gesture,
                lambda _: timer.after(_AFTER_FIRST_FRAMES, self._wake),
                capture=True,
            )

    def play(self, sounds: Sequence[Sound]) -> None:
        if sounds and self._settings["sound"] == "on" and not document.hidden:
            sound = foremost(sounds)
            _vibrate(sound)
            if self._synthesiser:
                self._synthesiser.play(sound)

    def _wake(self) -> None:
        if self._settings["sound"] == "on":
            from huit.table.browser.synthesiser import woken

            self._synthesiser = woken(self._synthesiser)


def _vibrate(sound: Sound) -> None:
    if sound not in _VIBRATIONS or not motion.is_wanted():
        return
    if sound == "turn" and not document.querySelector("#table[data-room]"):
        return
    # Safari has no vibration, and Chrome logs an error for one that comes before any gesture.
    start = getattr(navigator, "vibrate", None)
    activation = getattr(navigator, "userActivation", None)
    if start and activation and activation.hasBeenActive:
        start(to_js(_VIBRATIONS[sound]))
