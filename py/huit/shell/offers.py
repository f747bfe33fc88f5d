"""The table's offers: the welcome, drawing automatically, a stage's ideas. Playing on ends each."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from dom import Node, h
from huit.engine.events import Events
from huit.engine.presets import PRESETS
from huit.kit.house_rules.origins import local_game
from huit.kit.language import _, pgettext
from huit.kit.names import rules_name
from huit.kit.widgets import button, icon, tool
from huit.play.scene import Scene
from huit.play.session import WELCOME
from huit.shell.core import Core
from huit.shell.features import Features
from huit.shell.links import CHALLENGE_PARAMETERS, Address
from huit.shell.platform import Platform
from huit.table.guidance import TIPS_KEY

if TYPE_CHECKING:
    from huit.features.journey.ideas import Lesson

OFFERED = "autodraw-offered"
_DRAWS_IN_A_ROW = 3
_CARDS_TO_READ = 2  # the third card drawn may be played at once, with the offer still unread


class Offers:
    def __init__(self, core: Core, features: Features, platform: Platform) -> None:
        self._core = core
        self._features = features
        self._platform = platform
        self._welcomed: str | None = None  # the match beside which the welcome stands
        self._taught: str | None = None  # the match whose lesson was announced
        self._cards_left = 0  # that the person may play before the offer to draw goes
        self._tips_before: str | None = None
        self._was_offering = self._hid_tips = False

    def start(self, address: Address, *, is_first_visit: bool) -> None:
        """Call before the table is first shown. Whoever comes by a link knows what to play."""
        store = self._core.store
        if {"deal", "rules", *CHALLENGE_PARAMETERS} & address.parameters.keys():
            self._end_welcome()
        elif is_first_visit:
            store.set(WELCOME, self._core.session.match.id)
        self._welcomed = store.get(WELCOME)
        self._keep_hidden_tips()

    def follow(self, scene: Scene) -> None:
        """Call with each scene, before it is drawn."""
        if scene.phase == "elsewhere":  # the other tab makes them now
            self._welcomed, self._cards_left = None, 0
            return
        if self._core.is_visiting:  # they wait with the person's own match
            return
        self._hid_tips = self._hid_tips or (self._was_offering and self._platform.is_talk_hidden())
        sight = scene.sight
        has_played = "play" in _kinds(scene.events, sight.view.seat)
        has_chosen = scene.is_guided or self._core.session.main_match.id != self._welcomed
        if self._welcomed and (has_played or has_chosen):
            self._end_welcome()
        if self._cards_left:
            is_stale = sight.ending or scene.is_jump
            self._cards_left = 0 if is_stale else self._cards_left - has_played
        elif self._is_time_to_offer_drawing(scene):
            self._core.store.set(OFFERED, "yes")
            self._cards_left = _CARDS_TO_READ
            self._core.speech.say(_("Draw and pass for you?"))
        if self._taught != self._core.session.match.id and (lesson := self._lesson()):
            self._taught = self._core.session.match.id
            self._core.speech.say(*lesson.sentences)
        self._keep_hidden_tips()

    def draw(self, scene: Scene) -> Node | None:
        if self._features.is_in_room:
            return None
        if lesson := self._lesson():
            return lesson.picture
        if self._welcomed and not (scene.is_over or self._core.session.is_beside):
            return self._welcome()
        return self._offer_to_draw() if self._cards_left and self._draws_by_hand() else None

    def _lesson(self) -> "Lesson | None":
        if not self._features.journey_on_table:
            return None
        from huit.features.journey.ideas import lesson

        return lesson(self._core.session.match, self._core.store)

    def _keep_hidden_tips(self) -> None:
        """On a short screen an offer takes the place of the messages. Their tips come again."""
        self._was_offering = bool(self._welcomed or self._cards_left or self._lesson())
        if not self._was_offering:
            if self._hid_tips:
                self._core.store.set(TIPS_KEY, self._tips_before)
            self._tips_before, self._hid_tips = self._core.store.get(TIPS_KEY), False

    def _welcome(self) -> Node:
        def way(symbol: str, label: str, hook: str, *actions: Callable[[], None]) -> Node:
            def choose() -> None:
                self._end_welcome()
                for action in actions:
                    action()

            content = icon(symbol), h("span", label)
            return h("button.welcome-way", content, data_testid=f"welcome-{hook}", on_click=choose)

        def to_child() -> None:
            features.child_switch.hand_to_child()

        features, focus, local = self._features, self._platform.focus_table, None
        if game := local_game():
            deal = partial(self._core.matches.choose, rules=PRESETS[game])
            local = way("rules", rules_name(PRESETS[game]), "local", deal, focus)
        return h(
            "div.offer.welcome.welcome-of-four" if local else "div.offer.welcome",
            local,
            way("cards", pgettext("way to play", "Classic"), "classic", focus),
            way("home", _("As we play at home"), "home", features.home_rules),
            way("child", pgettext("way to play", "For a child"), "child", to_child, focus),
            id="welcome",
            data_testid="welcome",
            role="group",
            aria_label=_("Welcome! How would you like to play?"),
        )

    def _end_welcome(self) -> None:
        self._welcomed = None
        if self._core.store.get(WELCOME):
            self._core.store.set(WELCOME, None)

    def _draws_by_hand(self) -> bool:
        """A child could not read the offer, and likes to draw."""
        return self._core.settings["autodraw"] == "off" and not self._core.device.scene.is_guided

    def _is_time_to_offer_drawing(self, scene: Scene) -> bool:
        """Once, when the person has just felt the chore."""
        sight = scene.sight
        is_own_match = not (sight.is_together or self._core.session.is_beside)
        if scene.phase != "your-turn" or not is_own_match or self._welcomed:
            return False
        moves = [it for it in _kinds(sight.view.history, sight.view.seat) if it in ("play", "draw")]
        is_run = moves[-_DRAWS_IN_A_ROW:] == ["draw"] * _DRAWS_IN_A_ROW
        return is_run and self._draws_by_hand() and not self._core.store.get(OFFERED)

    def _offer_to_draw(self) -> Node:
        def close() -> None:
            self._cards_left = 0
            self._platform.focus_table()

        def accept() -> None:
            self._core.settings.update({"autodraw": "on"})
            close()
            self._core.device.resume()

        return h(
            "div.offer.chores",
            h("p", _("Draw and pass for you?"), id="chores-question"),
            button(_("Yes"), accept, primary=True, data_testid="autodraw-yes"),
            tool("close", _("No, thank you"), close, data_testid="autodraw-no"),
            id="autodraw-offer",
            data_testid="autodraw-offer",
            role="group",
            aria_labelledby="chores-question",
        )


def _kinds(events: Events, seat: int) -> list[str]:
    return [event.kind for event in events if event.seat == seat]
