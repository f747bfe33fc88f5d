"""Following the setting `language`. A visit starts with one catalogue, and fetches any other."""

from collections.abc import Callable
from functools import partial

from dom import Child, h
from huit.kit.language import Wording, _, add_catalogue, has_catalogue, language, set_language
from huit.locale import LANGUAGES
from huit.shell.platform import UNNOTICED, Platform


class Languages:
    def __init__(self, platform: Platform, tell: Callable[[Wording | None], None]) -> None:
        self._platform = platform
        self._tell = tell
        self._timer = platform.new_timer()
        self._is_told = False
        self._waiting: Callable[[], None] | None = None
        self.wanted = platform.language  # in use, or on its way

    def choose(self, setting: str) -> None:
        self.wanted = self._platform.language if setting == "auto" else setting
        if has_catalogue(self.wanted):
            self._timer.cancel()
            set_language(self.wanted)
            self._say(None)
            self._go_on()
        else:
            self._timer.after(0, self._fetch)  # by then, the address may have chosen another

    def when_settled(self, action: Callable[[], None]) -> None:
        """Act once the language wanted has arrived, or has failed to."""
        if self.wanted == language():
            action()
        else:
            self._waiting = action

    def _fetch(self) -> None:
        code = self.wanted
        self._timer.after(UNNOTICED, partial(self._say, lambda: _("Downloading the language…")))
        self._platform.fetch_catalogue(code, partial(self._receive, code))

    def _receive(self, code: str, compiled: bytes | None) -> None:
        def failure() -> str:
            text = _("“{name}” could not be downloaded. Check your connection, then try again.")
            return text.format(name=LANGUAGES[code].name)

        if compiled:
            add_catalogue(code, compiled)
        if code != self.wanted:
            return
        if compiled:
            self.choose(code)
        else:
            self._timer.cancel()
            self.wanted = language()
            self._go_on()
            self._say(failure)
        self._platform.redraw()

    def _go_on(self) -> None:
        action, self._waiting = self._waiting, None
        if action:
            action()

    def _say(self, wording: Wording | None) -> None:
        if wording or self._is_told:
            self._tell(wording)
        self._is_told = wording is not None


def needs_javascript() -> Child:
    """With no script to choose a language, index.html shows this in them all."""
    return h("p", _("The game needs JavaScript to start Python. Turn it on, then reload the page."))
