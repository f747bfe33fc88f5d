"""Whether the table may be heard and felt. The audio itself is loaded at the first gesture."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from js import document

from dom.screen import Screen
from dom.timer import Timer
from huit.kit.settings import Settings
from huit.kit.sounds import Sound, foremost
from huit.table.browser.vibration import vibrate

if TYPE_CHECKING:
    from huit.table.browser.synthesiser import Synthesiser

_AFTER_FIRST_FRAMES = 0.1  # seconds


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
            vibrate(sound)
            if self._synthesiser:
                self._synthesiser.play(sound)

    def _wake(self) -> None:
        if self._settings["sound"] == "on":
            from huit.table.browser.synthesiser import woken

            self._synthesiser = woken(self._synthesiser)
