"""The child's switch and voice."""

from typing import TYPE_CHECKING

from huit.play.scene import Scene
from huit.shell.core import Core
from huit.shell.platform import Platform

if TYPE_CHECKING:
    from huit.features.child.prompts import Prompter
    from huit.features.child.switch import ChildSwitch


def child_switch(core: Core) -> "ChildSwitch":
    from huit.features.child.switch import ChildSwitch

    return ChildSwitch(core.settings, core.store, core.session, core.flow, core.matches)


class ChildVoice:
    def __init__(self, core: Core, platform: Platform) -> None:
        self._core = core
        self._platform = platform
        self._prompter: Prompter | None = None

    def follow(self, scene: Scene) -> None:
        core = self._core
        if scene.is_guided and core.settings["sound"] == "on" and not self._platform.is_hidden():
            from huit.features.child.prompts import Prompter

            self._prompter = self._prompter or Prompter(self._platform.voice)
            self._prompter.follow(scene, core.commentary.names(scene))
        else:
            self.hush()

    def hush(self) -> None:
        if self._prompter:
            self._prompter.stop()
