"""The whole game, and all that it shows around the table. It runs with no browser."""

import time
from collections.abc import Callable

from dom import Child, Node, h
from huit.engine.cards import Card
from huit.kit.dialogs import Dialog
from huit.kit.language import _, language
from huit.kit.widgets import button
from huit.play import preferences
from huit.play.result import friends_result, sender_of
from huit.play.scene import Scene
from huit.play.session import VISITING
from huit.play.setup import Setup, setup_of
from huit.shell.core import Core
from huit.shell.features import Features
from huit.shell.installation import Installation, Installer
from huit.shell.links import Address, Links
from huit.shell.offers import Offers
from huit.shell.platform import Platform
from huit.shell.round_end import RoundEnd
from huit.shell.toolbar import Toolbar, Tools, toolbar
from huit.table.cast import cast_of
from huit.table.picture import Extras
from huit.table.scores import scoreboard
from huit.table.shortcuts import Command

_EVENING = 3 * 3600  # seconds, after which a room that was never left is taken to be gone


class Game:
    def __init__(self, platform: Platform, installer: Installer, *, installs_by_hand: bool) -> None:
        self._platform = platform
        # These three need each other, so the first two look the next one up when they use it.
        self.core = core = Core(platform, lambda slot: self.features.kind(slot), self._show)  # noqa: PLW0108
        self.features: Features = Features(core, platform, lambda: self.links.paste_form())  # noqa: PLW0108
        self.links: Links = Links(core, self.features)
        self.installation = Installation(
            core.dialogs, core.notices, installer, self._is_connected, is_by_hand=installs_by_hand
        )
        self._tools = Tools(
            core.matches,
            self._new_match,
            self.features.choose_target,
            self.features.room,
            self._leave,
            self.show_scores,
            self._mute,
            self.features.help,
            self.show_menu,
        )
        self._preferred: tuple[str | None, Setup] = (None, Setup())
        self._round_end = RoundEnd(core, self.features, platform)
        self._offers = Offers(core, self.features, platform)

    def start(self, address: Address) -> None:
        self.links.apply_settings(address)
        is_first_visit = not self.core.store.names("")
        self.core.session.take_over()
        self._offers.start(address, is_first_visit=is_first_visit)
        self.links.follow(address)
        if not address.invitation:
            self._offer_seat_back()

    @property
    def state(self) -> str:
        """The page's `data-state`."""
        visiting = self.features.visiting
        return (visiting and visiting.state) or self.core.device.scene.phase

    def commands(self, cards_shown: Callable[[], list[Card]]) -> dict[Command, Callable[[], None]]:
        """What the table's keys do."""
        controls = self.core.controls
        return {
            "draw": controls.draw,
            "pass": controls.pass_turn,
            "take": controls.take,
            "call": controls.call_aloud,
            "catch": controls.catch,
            "lay": self.core.device.lay,
            "hint": controls.hint,
            "undo": controls.undo,
            "hurry": self.core.device.hurry,
            "pile": controls.say_pile,
            "hand": lambda: controls.say_hand(cards_shown()),
            "opponents": controls.say_opponents,
            "scores": controls.say_scores,
            "history": self.features.history,
            "keys": self.features.keys,
        }

    def show_menu(self) -> None:
        from huit.shell.menu import menu

        paste = self._show_paste if self._platform.is_apple_app else None
        self.core.dialogs.open(
            menu(self.core, self.features, self.installation, self.show_scores, paste)
        )

    def show_scores(self) -> None:
        board = self._scoreboard(self.core.device.scene, is_open=True)
        self.core.dialogs.show(Dialog("scores", _("Scoreboard"), board, is_text=True))

    def surroundings(self, scene: Scene) -> tuple[list[Node], Extras]:
        """The page's regions but the table, and what the game adds to the table."""
        core = self.core
        if core.settings["sound"] == "off":
            self.features.hush()
        dialog = core.dialogs.draw()
        audience = core.aids.audience(scene)
        if scene.phase != "elsewhere":
            core.aids.note_print(None if core.is_visiting else audience)
        curtain = self._curtain(scene)
        extras = Extras(
            self.show_scores,
            self.features.known,
            offer=self._offers.draw(scene),
            cast=cast_of(scene.sight, core.store, core.settings, for_child=audience.has_child),
            show_room=self.features.room if scene.sight.remote and not core.is_visiting else None,
            is_covered=curtain is not None,
            game_name=self.features.game_name,
        )
        extras = self._round_end.added_to(extras, scene)
        # The scoreboard is a page hook even while it is closed.
        offstage = None if core.dialogs.name == "scores" else self._scoreboard(scene)
        regions = [
            self._toolbar(scene),
            core.notices.draw(),
            h(
                "div",
                curtain and h("div.curtain-card", curtain),
                id="elsewhere",
                hidden=not curtain,
            ),
            h("div", offstage, id="offstage", hidden=True),
            dialog,
            core.speech.draw(is_covered=core.dialogs.view is not None),
        ]
        return regions, extras

    def _show(self, scene: Scene) -> None:
        self.core.notices.follow(is_between_rounds=scene.is_over)
        self._platform.show(scene)
        self._offers.follow(scene)
        self.features.prompt_child(scene)

    def _is_connected(self) -> bool:
        hosting = self.features.hosting
        return self.core.is_visiting or bool(hosting and hosting.room.guests)

    def _new_match(self) -> None:
        (self.features.new_match if self.features.hosting else self.features.deal_again)()

    def _leave(self) -> None:
        if self.features.visiting:
            self.features.visiting.ask_to_leave()

    def _offer_seat_back(self) -> None:
        def text() -> str:
            how = _("To get your seat back, scan a new code on the host’s phone.")
            return f"{_('You were playing at someone’s table.')} {how}"

        def scan() -> Node:
            return button(_("Scan a new code"), self.features.join, symbol="scan", id="seat-back")

        since = self.core.store.get(VISITING) or ""
        if since.isdecimal() and time.time() - float(since) < _EVENING:
            self.core.notices.show("room", text, scan)

    def _mute(self) -> None:
        settings = self.core.settings
        settings.update({"sound": "on" if settings["sound"] == "off" else "off"})
        self._platform.focus_table()

    def _show_paste(self) -> None:
        form = self.links.paste_form(has_focus=True)
        self.core.dialogs.show(Dialog("paste", _("Open a link"), form))

    def _scoreboard(self, scene: Scene, *, is_open: bool = False) -> Node:
        """Its stars take the place of figures, which any adult who looks on will want."""
        core = self.core
        for_child = core.aids.audience(scene).has_only_children
        cast = cast_of(scene.sight, core.store, core.settings, for_child=for_child)
        return scoreboard(
            scene.sight,
            core.commentary.names(scene),
            cast,
            self.features.game_name,
            is_open=is_open,
        )

    def _toolbar(self, scene: Scene) -> Node:
        session, store = self.core.session, self.core.store
        if (stored := store.get(preferences.KEY)) != self._preferred[0]:  # too slow for every move
            self._preferred = stored, preferences.preferred(store)
        visiting = self.features.visited
        has_goal = scene.sight.winner is None and not visiting
        shown = Toolbar(
            setup=setup_of(session.main_match),
            next_rules=self._preferred[1].rules,
            side_title=session.kind.title(),
            to_beat=friends_result(session.match) if has_goal else None,
            is_muted=self.core.settings["sound"] == "off",
            is_inert=scene.phase == "elsewhere",
            language=language(),
            is_hosting=bool(self.features.hosting or (scene.sight.remote and has_goal)),
            visited=visiting.title(scene) if visiting else None,
            challenger=sender_of(session.match),
        )
        return toolbar(shown, self._tools)

    def _curtain(self, scene: Scene) -> Child:
        if scene.phase != "elsewhere":
            return self.features.visiting.curtain() if self.features.visiting else None
        return [
            h("h2", _("The match is open in another tab")),
            h("p", _("It is played in one place at a time, so that nothing is overwritten.")),
            h("p", _("Your guests are waiting for you to play here again."))
            if self.features.hosting
            else None,
            button(
                _("Play here"),
                self.core.take_over,
                primary=True,
                id="take-over",
                data_testid="take-over",
            ),
        ]
