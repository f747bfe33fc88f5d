"""The page: the game's platform in a browser, and the one drawing of it all."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

import js
from js import document
from pyodide.ffi import JsException

from dom.screen import Screen, plain_key
from dom.timer import Timer
from huit.engine.cards import Card
from huit.kit import standards
from huit.kit.browser import local_storage, site
from huit.kit.house_rules.origins import set_browser_languages
from huit.kit.language import add_catalogue, language
from huit.kit.settings import APPEARANCE, Settings
from huit.kit.sounds import Sound
from huit.play.aids import Audience
from huit.play.scene import PACES, Scene
from huit.play.session import Displaced
from huit.shell.browser import files
from huit.shell.browser.history import History
from huit.shell.browser.modal import Modal
from huit.shell.browser.wake_lock import IN_ROOM, WakeLock
from huit.shell.game import Game
from huit.table.browser import focus, motion
from huit.table.browser.gestures import Gestures
from huit.table.browser.keyboard import Keyboard
from huit.table.browser.speaker import Speaker
from huit.table.browser.stage import Stage

if TYPE_CHECKING:
    from huit.kit.device import Calendar, Outbox, Voice
    from huit.play.network import Network

_AFTER_FIRST_PAINT = 0.05  # seconds
_LIST_KEYS = ("Arrow", "Page", "Home", "End")
# As in static/css/features/review/arrangements.css.
_ROOMY = js.matchMedia("(min-width: 560px) and (min-aspect-ratio: 5 / 4) and (min-height: 640px)")


def start(catalogue: "js.ArrayBuffer | None") -> None:
    """Called by the boot script, with the catalogue of the language that it has chosen."""
    standards.use(site)
    if catalogue is not None:
        add_catalogue(document.documentElement.lang, catalogue.to_bytes())
    Page().start()


def _open_list(event: js.Event) -> None:
    """A key that would change a closed list opens it instead, since any change deals a match."""
    key, target = plain_key(event), event.target
    if target.tagName == "SELECT" and (len(key.strip()) == 1 or key.startswith(_LIST_KEYS)):
        event.preventDefault()
        with suppress(AttributeError, JsException):  # in an older browser, Space opens it
            target.showPicker()


class Page:
    def __init__(self) -> None:
        self.language = document.documentElement.lang  # the boot script has chosen it
        set_browser_languages(js.navigator.languages)
        self.is_apple_app = site.is_apple_app()
        self.storage = local_storage.LocalStorage()
        self._has_crashed = self._has_rested = False
        self._screen = screen = Screen(self._draw, self._on_error)
        self._game = Game(self, js.huitBoot.offline, installs_by_hand=site.installs_by_hand())
        self._core = core = self._game.core
        self._stage = Stage(screen, core.settings, core.commentary)
        self._speaker = Speaker(screen, core.settings)
        self._modal = Modal(screen, core.dialogs, self._return_to_table)
        self._wake_lock = WakeLock(screen)
        self._history = History(screen, self._uncover, self._game.links.open_dialog)

    def start(self) -> None:
        self._screen.run(self._open)

    @property
    def calendar(self) -> "Calendar":
        from huit.kit.browser import calendar

        return calendar

    @cached_property
    def outbox(self) -> "Outbox":
        from huit.kit.browser.outbox import BrowserOutbox

        return BrowserOutbox(self._screen, self._core.tell)

    @cached_property
    def voice(self) -> "Voice":
        from huit.kit.browser.voice import BrowserVoice

        return BrowserVoice(self._screen)

    @cached_property
    def network(self) -> "Network":
        from huit.play.browser.network import BrowserNetwork

        return BrowserNetwork(self._screen)

    def new_timer(self) -> Timer:
        return Timer(self._screen)

    def is_hidden(self) -> bool:
        return document.hidden

    def is_talk_hidden(self) -> bool:
        talk = document.querySelector("#talk")
        return js.getComputedStyle(talk).visibility == "hidden" if talk else False

    def is_roomy(self) -> bool:
        return _ROOMY.matches

    def redraw(self) -> None:
        self._screen.redraw()

    def show(self, scene: Scene) -> None:
        self._stage.show(scene)

    def focus_table(self) -> None:
        self._stage.take_focus()

    def play(self, sounds: Sequence[Sound]) -> None:
        self._speaker.play(sounds)

    def shake(self, card: Card) -> None:
        for twin in document.querySelectorAll(f'#hand [data-card="{card}"]:not([data-chosen])'):
            motion.shake(twin)

    def pick_file(self) -> None:
        document.getElementById("import").click()

    def fetch_catalogue(self, code: str, then: Callable[[bytes | None], None]) -> None:
        def hear(fetched: "js.Promise[js.ArrayBuffer]") -> None:
            then(None if fetched.exception() else fetched.result().to_bytes())

        self._screen.when_settled(js.huitBoot.fetchCatalogue(code), hear)

    def _open(self) -> None:
        screen, core, features = self._screen, self._core, self._game.features
        self._game.start(self._history.take_address())
        self._modal.take_over_help(features.help)
        Gestures(screen, core.controls)
        commands = self._game.commands(lambda: self._stage.holding.cards)
        Keyboard(screen, self._stage, core.device, commands)
        screen.listen(document, "visibilitychange", lambda _event: self._follow_visibility())
        screen.listen(_ROOMY, "change", lambda _event: screen.redraw())
        screen.listen(document.getElementById("toolbar"), "keydown", _open_list)
        screen.listen(
            js.window, "storage", lambda event: core.follow_storage(is_cleared=not event.key)
        )
        # A page brought back from the browser's history has missed the storage events.
        screen.listen(js.window, "pageshow", lambda _event: core.follow_storage(is_cleared=False))
        screen.listen(document.getElementById("import"), "change", self._on_file_picked)
        files.accept_drops(screen, self._import)

    def _follow_visibility(self) -> None:
        self._core.device.resume()
        self._screen.redraw()

    def _follow_with_wake_lock(self) -> None:
        scene = self._stage.scene
        has_stopped = scene.is_over or scene.phase == "elsewhere"
        step = scene.step if self._core.is_watched() and not has_stopped else None
        # A phone that locks drops out of its room.
        is_in_room = self._game.features.is_in_room and not self.is_hidden()
        self._wake_lock.follow(IN_ROOM if is_in_room else step)

    def _return_to_table(self) -> None:
        """The last dialog has closed, and the focus is back on what opened it."""
        if not focus.is_on_table():
            self._stage.take_focus()
        self._core.device.resume()

    def _settle_in(self) -> None:
        """What can wait until the cards are dealt."""
        local_storage.ask_to_persist()
        js.huitBoot.offline.start(self._screen.callback(self._game.installation.hear))

    def _on_file_picked(self, event: js.Event) -> None:
        chosen = list(event.target.files)
        event.target.value = ""  # or picking the same file again would not be a change
        self._import(chosen)

    def _import(self, chosen: Sequence[js.File]) -> None:
        files.read(chosen, self._screen, self._game.features.inbox)

    def _draw(self) -> None:
        if self._has_crashed:
            return
        core, stage = self._core, self._stage
        if stage.is_behind and not core.dialogs.view:  # drawing now would hold up a card's flight
            return
        regions, extras = self._game.surroundings(stage.scene)
        audience = core.aids.audience(stage.scene, core.dialogs.reader)
        _dress(core.settings, audience, players=len(stage.scene.sight.players))
        self._modal.follow()
        table = stage.draw(core.controls, extras, is_large=audience.needs_large_print)
        self._screen.patch(table, *regions)
        if stage.finish():
            self._modal.finish()
            covers = core.dialogs.depth + bool(stage.scene.chosen)
            self._history.follow(core.settings, covers=covers)
            self._follow_with_wake_lock()
            document.body.setAttribute("data-state", self._game.state)
            if not self._has_rested and core.device.scene.phase != "waiting":
                self._has_rested = True  # until now, other downloads would have been in the way
                Timer(self._screen).after(_AFTER_FIRST_PAINT, self._settle_in)

    def _uncover(self) -> None:
        if self._core.dialogs.view:
            self._core.dialogs.back()
        else:
            self._core.device.put_back()

    def _on_error(self, error: Exception) -> None:
        if isinstance(error, Displaced):
            self._core.step_aside()
        elif not self._has_crashed:
            from huit.shell.browser import crash

            self._has_crashed = True
            self._wake_lock.follow(None)
            self._core.stop()
            crash.report(error, self._core.store.get(self._core.session.slot))


def _dress(settings: Settings, audience: Audience, players: int) -> None:
    values = {key: settings[key] for key in (*APPEARANCE, "speed")} | audience.looks
    _set_on_root(language(), players=str(players), **values)


@lru_cache(maxsize=1)  # only when one of them has changed
def _set_on_root(code: str, **values: str) -> None:
    root = document.documentElement
    for name, value in values.items():
        root.setAttribute(f"data-{name}", value)
    root.style.setProperty("--travel", f"{PACES[values['speed']].travel}s")
    if code != root.lang:
        js.huitBoot.translate(code)
