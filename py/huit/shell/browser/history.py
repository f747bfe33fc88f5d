"""The address and the Back button. While something covers the table, it has a history entry."""

from collections.abc import Callable

import js

from dom.screen import Screen
from dom.timer import Timer
from huit.kit.browser.site import link_to
from huit.kit.settings import Settings
from huit.play.links import DEAL_PARAMETERS
from huit.shell.address import CHALLENGE_PARAMETERS, SETTINGS, Address, read_address

_COVER = "cover"  # the state of that entry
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
        self._is_covered = self._is_going_back = self._is_leaving = False
        self._is_on_cover = js.history.state == _COVER
        screen.listen(js.window, "popstate", lambda _event: self._on_move())
        screen.listen(js.window, "beforeunload", lambda _event: self._on_leaving())

    def take_address(self) -> Address:
        """Read the address, and leave in it only what holds for the whole visit."""
        address = read_address(js.location.href)
        self._parameters = {k: v for k, v in address.parameters.items() if k not in _ONCE}
        self._write()
        return address

    def follow(self, settings: Settings, *, is_covered: bool) -> None:
        for parameter, setting in SETTINGS.items():
            # Or a reload would undo the choice that the person has made since.
            if parameter in self._parameters and not settings.is_overridden(setting):
                del self._parameters[parameter]
                self._write()
        if is_covered != self._is_covered:
            self._is_covered = is_covered
            self._is_leaving &= not is_covered  # the person has stayed after all
            self._match_entry()

    def _on_leaving(self) -> None:
        """Going back would cancel the navigation that is under way."""
        self._is_leaving = True
        self._timer.cancel()

    def _match_entry(self) -> None:
        self._timer.cancel()
        if self._is_going_back or self._is_covered == self._is_on_cover:
            return
        if self._is_covered:
            js.history.pushState(_COVER, "")
            self._is_on_cover = True
        elif not self._is_leaving:
            self._timer.after(_LINGER, self._go_back)

    def _go_back(self) -> None:
        self._is_going_back = True
        js.history.back()

    def _on_move(self) -> None:
        was_ours, was_on_cover = self._is_going_back, self._is_on_cover
        self._is_going_back, self._is_on_cover = False, js.history.state == _COVER
        if "#" in js.location.href:  # a fragment was set: its new entry serves as the cover
            self._is_on_cover = True
            self._open_dialog(read_address(js.location.href))
        elif self._is_covered and not was_ours:
            self._is_covered = False
            self._uncover()
        elif was_on_cover and not was_ours:
            js.history.back()  # there was nothing to close: the person means to leave
        self._write()
        self._match_entry()
        self._screen.redraw()

    def _write(self) -> None:
        js.history.replaceState(
            _COVER if self._is_on_cover else None, "", link_to(self._parameters)
        )
