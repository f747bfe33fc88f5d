"""The address and the Back button. Each thing that covers the table has a history entry.

An entry is made when its cover opens, which a gesture does. Making one in answer to Back would
have browsers skip them all at the next Back, and leave the game.
"""

from collections.abc import Callable

import js

from dom.screen import Screen
from dom.timer import Timer
from huit.kit.browser.site import link_to
from huit.kit.settings import Settings
from huit.play.links import DEAL_PARAMETERS
from huit.shell.links import CHALLENGE_PARAMETERS, SETTINGS, Address, read_address

_ONCE = (*CHALLENGE_PARAMETERS, *DEAL_PARAMETERS, "seats")  # a reload must not apply these again
# A spent entry lingers, so that the next dialog can use it: Safari rations changes to the history.
_LINGER = 0.4  # seconds


class History:
    def __init__(
        self, screen: Screen, uncover: Callable[[], None], open_dialog: Callable[[Address], None]
    ) -> None:
        self._screen = screen
        self._uncover = uncover
        self._open_dialog = open_dialog
        self._timer = Timer(screen)
        self._parameters: dict[str, str] = {}
        self._covers = 0
        self._level = _level_of_entry()
        self._bound_for: int | None = None  # the level to which we are going back
        self._is_leaving = False
        screen.listen(js.window, "popstate", lambda _event: self._on_move())
        screen.listen(js.window, "beforeunload", lambda _event: self._on_leaving())

    def take_address(self) -> Address:
        """Read the address, and leave in it only what holds for the whole visit."""
        address = read_address(js.location.href)
        self._parameters = {k: v for k, v in address.parameters.items() if k not in _ONCE}
        self._write()
        return address

    def follow(self, settings: Settings, *, covers: int) -> None:
        for parameter, setting in SETTINGS.items():
            # Or a reload would undo the choice that the person has made since.
            if parameter in self._parameters and not settings.is_overridden(setting):
                del self._parameters[parameter]
                self._write()
        if covers != self._covers:
            self._is_leaving &= covers < self._covers  # or the person has stayed after all
            self._covers = covers
            self._match_entries()

    def _on_leaving(self) -> None:
        """Going back would cancel the navigation that is under way."""
        self._is_leaving = True
        self._timer.cancel()

    def _match_entries(self) -> None:
        self._timer.cancel()
        if self._bound_for is not None:
            return
        while self._level < self._covers:
            self._level += 1
            js.history.pushState(self._level, "")
        if self._level > self._covers and not self._is_leaving:
            self._timer.after(_LINGER, self._go_back)

    def _go_back(self) -> None:
        self._bound_for = self._covers
        js.history.go(self._covers - self._level)

    def _on_move(self) -> None:
        before, self._level = self._level, _level_of_entry()
        is_ours, self._bound_for = self._level == self._bound_for, None
        if "#" in js.location.href:  # a fragment was set: its new entry serves for its dialog
            self._level = before + 1
            self._open_dialog(read_address(js.location.href))
        elif self._level < before and not is_ours:
            self._follow_back()
        self._write()
        self._match_entries()
        self._screen.redraw()

    def _follow_back(self) -> None:
        if not self._covers:  # there was nothing to close: the person means to leave
            js.history.go(-1 - self._level)
            return
        # One goes even if the entry was a spent one, and more if the person jumped over several.
        left = min(self._covers - 1, self._level)
        while self._covers > left:
            self._covers -= 1
            self._uncover()

    def _write(self) -> None:
        js.history.replaceState(self._level, "", link_to(self._parameters))


def _level_of_entry() -> int:
    """How many entries lie between the present one and the bare table's."""
    state = js.history.state
    return state if isinstance(state, int) else 0
