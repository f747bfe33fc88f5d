"""The parts that are there from the start. Only the shell holds them all."""

from collections.abc import Callable

from huit.kit.dialogs import Dialogs
from huit.kit.documents import Unreadable
from huit.kit.language import Wording, _, explain
from huit.kit.notices import ABOUT_TABLE, Notices
from huit.kit.settings import Settings
from huit.kit.speech import Speech
from huit.kit.storage import Store
from huit.kit.widgets import button
from huit.play.aids import Aids
from huit.play.channel import Message, Send
from huit.play.device import Device
from huit.play.host import Host
from huit.play.matches import Matches
from huit.play.scene import Scene
from huit.play.session import VISITING, Kind, Session
from huit.play.status import Length
from huit.shell.languages import Languages
from huit.shell.platform import Platform
from huit.table.commentary import Commentary
from huit.table.controls import Controls


def _no_button() -> None:
    """As a notice's offer, it keeps a warning of loss on screen until it is closed."""


class Core:
    def __init__(
        self,
        platform: Platform,
        kind_for: Callable[[str], Kind | None],
        show: Callable[[Scene], None],
    ) -> None:
        self._platform = platform
        self.speech = Speech()
        self.dialogs = Dialogs(platform.redraw)
        self.notices = Notices(self.speech, platform.new_timer(), platform.redraw, self.is_watched)
        self.store = Store(
            platform.storage, self._warn_unsaved, lambda: self.notices.dismiss("storage")
        )
        self.languages = Languages(platform, self._tell_of_language)
        self.settings = Settings(self.store, self._follow_settings)
        self.aids = Aids(self.store, self.settings)
        self.session = Session(self.store, self._warn_unreadable, kind_for, self._warn_long)
        self.host = Host(self.session, platform.new_timer(), self.is_watched)
        self._other_host: Send | None = None
        self.device = Device(
            self._ask,
            self.settings,
            platform.new_timer(),
            show,
            self.is_watched,
            lambda scene: self.aids.audience(scene).has_only_children,
        )
        self.host.join("own", self._hear)
        self.matches = Matches(
            self.session, self.store, self.notices, self.host, self.dialogs.close
        )
        self.commentary = Commentary(
            self.speech, self.store, self.settings, platform.play, self._on_played, platform.redraw
        )
        self.controls = Controls(self.device, self.commentary, platform.shake)
        if self.settings["child"] == "on":
            from huit.features.child.levels import upgrade  # off everyone else's start path

            upgrade(self.store)

    @property
    def is_visiting(self) -> bool:
        """Whether the device answers to a room's host, while the session waits."""
        return self._other_host is not None

    @property
    def kind(self) -> Kind:
        """Of the game on the table."""
        return Kind() if self.is_visiting else self.session.kind

    def go_visiting(self, other_host: Send) -> None:
        self.stop()
        self.notices.dismiss(ABOUT_TABLE, "length", "room")
        self.speech.clear()  # what waits to be said is about the match that is left
        self._other_host = other_host

    def come_home(self) -> None:
        self._other_host = None
        self.matches.show()
        self.follow_storage(is_cleared=False)

    def is_watched(self) -> bool:
        return not self._platform.is_hidden() and self.dialogs.view is None

    def may_save(self) -> bool:
        return self.device.scene.phase != "elsewhere" and self.session.is_owner

    def can_undo(self) -> bool:
        return bool(self.device.scene.chosen) or (not self.is_visiting and self.host.can_undo())

    def stop(self) -> None:
        self.host.stop()
        self.device.stop()

    def tell(self, wording: Wording) -> None:
        """Say it where the person is looking."""
        if self.dialogs.view:
            self.dialogs.tell(wording())
        else:
            self.notices.show("file", wording)

    def download(self, name: str) -> None:
        self._platform.outbox.offer_file("huit-americain-save.json", self.store.get(name) or "")

    def take_over(self) -> None:
        self.settings.reload()
        self.session.take_over()
        self.matches.show()

    def step_aside(self) -> None:
        """Another tab has the match. A guest plays on, since it does not need it."""
        if self.device.scene.phase != "elsewhere" and not self.is_visiting:
            self.dialogs.close()
            self.notices.dismiss(ABOUT_TABLE)
            self.host.stop()
            self.device.step_aside()

    def follow_storage(self, *, is_cleared: bool) -> None:
        if not self.session.is_owner:
            self.step_aside()
        elif is_cleared and self.may_save():
            self.session.save_again()
            self.settings.update({})

    def _ask(self, request: Message) -> None:
        if self._other_host:
            self._other_host(request)
        else:
            self.host.hear("own", request)

    def _hear(self, news: Message) -> None:
        if not self.is_visiting and news["cause"] != "shut":
            self.device.hear(news)

    def _on_played(self) -> None:
        self.notices.dismiss(ABOUT_TABLE, "room")
        if not self.is_visiting and self.store.get(VISITING):  # that seat has been given up
            self.store.set(VISITING, None)

    def _follow_settings(self, settings: Settings) -> None:
        self.languages.choose(settings["language"])
        self._platform.redraw()

    def _tell_of_language(self, wording: Wording | None) -> None:
        self.notices.dismiss("language")
        if self.dialogs.view:
            self.dialogs.tell(wording() if wording else None)
        elif wording:
            self.notices.show("language", wording)

    def _warn_unsaved(self) -> None:
        self.notices.show(
            "storage",
            lambda: _(
                "The game cannot be saved: this browser’s storage is full or turned off. "
                "You can play on, but the match will be lost when the page closes."
            ),
            _no_button,
        )

    def _warn_long(self, length: Length) -> None:
        def text() -> str:
            if length == "near-limit":
                return _("This match will soon be too long to be saved any further.")
            return _(
                "This match is too long to be saved any further. "
                "You can play on, but its latest rounds will be lost when the page closes."
            )

        if length == "ordinary":
            self.notices.dismiss("length")
        else:
            self.notices.show("length", text, _no_button if length == "past-limit" else None)

    def _warn_unreadable(self, save: Unreadable) -> None:
        def text() -> str:
            template = _("The saved match cannot be opened: {cause}. It has been kept, untouched.")
            return template.format(cause=explain(save.cause))

        self.notices.show(
            "unreadable",
            text,
            lambda: button(_("Download it"), lambda: self.download(save.name), symbol="download"),
        )
