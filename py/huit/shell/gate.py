"""Goes as soon as `Core` no longer makes one."""

from collections.abc import Callable


class Gate:
    def __init__(self, *_parts: object) -> None: ...
    def move_on(self) -> None: ...
    def ask(self, action: Callable[[], None]) -> None:
        action()
