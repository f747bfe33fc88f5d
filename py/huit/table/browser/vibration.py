"""What the hand feels of a big moment, on a device that can vibrate."""

from js import navigator
from pyodide.ffi import to_js

from huit.kit.sounds import Sound
from huit.table.browser import motion

# Milliseconds on, then off, and so on: each follows the rhythm of its sound.
_PATTERNS: dict[Sound, tuple[int, ...]] = {
    "wild": (15, 40, 15),
    "blow": (70,),
    "call": (25, 85, 40),
    "round-won": (20, 80, 20, 80, 50),
    "match-won": (30, 90, 30, 90, 30, 90, 30, 490, 160),
}


def vibrate(sound: Sound) -> None:
    if sound not in _PATTERNS or not motion.is_wanted():
        return
    # Safari has no vibration, and Chrome logs an error for one that comes before any gesture.
    start = getattr(navigator, "vibrate", None)
    activation = getattr(navigator, "userActivation", None)
    if start and activation and activation.hasBeenActive:
        start(to_js(_PATTERNS[sound]))
