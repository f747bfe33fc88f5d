"""When the table makes an offer. There is one at most, and playing on is always an answer."""

from collections.abc import Callable

from dom import Node
from huit.engine.events import Events
from huit.engine.rules import Rules
from huit.play.scene import Scene
from huit.play.session import WELCOME
from huit.shell.address import CHALLENGE_PARAMETERS, Address
from huit.shell.child import child_switch
from huit.shell.core import Core
from huit.shell.covered_tips import CoveredTips
from huit.shell.features import Features
from huit.shell.platform import Platform

OFFERED = "autodraw-offered"
_DRAWS_IN_A_ROW = 3
_CARDS_TO_READ = 2  # the third card drawn may be played at once, with the offer still unread


class Offers:
    def __init__(self, core: Core, features: Features, platform: Platform) -> None:
        self._core = core
        self._features = features
        self._platform = platform
        self._welcomed: str | None = None
        self._chores_left = 0  # cards that the person may play before that offer goes
        self._tips = CoveredTips(core.store, platform.is_talk_hidden)

    def start(self, address: Address, *, is_first_visit: bool) -> None:
        """Call before the table is first shown. Whoever comes by a link knows what to play."""
        store = self._core.store
        if {"deal", "rules", *CHALLENGE_PARAMETERS} & address.parameters.keys():
            self._end_welcome()
        elif is_first_visit:
            store.set(WELCOME, self._core.session.match.id)
        self._welcomed = store.get(WELCOME)
        self._tips.follow(is_offering=bool(self._welcomed))

    def follow(self, scene: Scene) -> None:
        if scene.phase == "elsewhere":  # the other tab makes them now
            self._welcomed, self._chores_left = None, 0
            return
        sight = scene.sight
        has_played = "play" in _kinds(scene.events, sight.view.seat)
        has_chosen = scene.is_guided or self._core.session.main_match.id != self._welcomed
        if self._welcomed and (has_played or has_chosen):
            self._end_welcome()
        if self._chores_left:
            is_stale = sight.ending or scene.is_jump
            self._chores_left = 0 if is_stale else self._chores_left - has_played
        elif self._is_time_for_chores(scene):
            from huit.features.chores.offer import question

            self._core.store.set(OFFERED, "yes")
            self._chores_left = _CARDS_TO_READ
            self._core.speech.say(question())
        self._tips.follow(is_offering=bool(self._welcomed or self._chores_left))

    def draw(self, scene: Scene) -> Node | None:
        core, features = self._core, self._features
        if self._welcomed and not (scene.is_over or core.session.is_beside):
            from huit.features.welcome.offer import Ways, welcome

            ways = (self._platform.focus_table, features.rules, self._hand_to_child)
            return welcome(Ways(self._play_by, *map(self._after_welcome, ways)))
        if self._chores_left and self._has_chores():
            from huit.features.chores.offer import offer

            return offer(self._take_chores, self._end_chores)
        return None

    def _after_welcome(self, way: Callable[[], None]) -> Callable[[], None]:
        def choose() -> None:
            self._end_welcome()
            way()

        return choose

    def _end_welcome(self) -> None:
        self._welcomed = None
        if self._core.store.get(WELCOME):
            self._core.store.set(WELCOME, None)

    def _play_by(self, rules: Rules) -> None:
        self._end_welcome()
        self._core.matches.choose(rules=rules)
        self._platform.focus_table()

    def _hand_to_child(self) -> None:
        child_switch(self._core).hand_to_child()
        self._platform.focus_table()

    def _has_chores(self) -> bool:
        """A child could not read the offer, and likes to draw."""
        return self._core.settings["autodraw"] == self._core.settings["child"] == "off"

    def _is_time_for_chores(self, scene: Scene) -> bool:
        sight = scene.sight
        is_own_match = not (sight.is_together or self._core.session.is_beside)
        if scene.phase != "your-turn" or not is_own_match or self._welcomed:
            return False
        moves = [it for it in _kinds(sight.view.history, sight.view.seat) if it in ("play", "draw")]
        is_run = moves[-_DRAWS_IN_A_ROW:] == ["draw"] * _DRAWS_IN_A_ROW
        return is_run and self._has_chores() and not self._core.store.get(OFFERED)

    def _take_chores(self) -> None:
        self._core.settings.update({"autodraw": "on"})
        self._end_chores()
        self._core.flow.resume()

    def _end_chores(self) -> None:
        self._chores_left = 0
        self._platform.focus_table()


def _kinds(events: Events, seat: int) -> list[str]:
    return [event.kind for event in events if event.seat == seat]
