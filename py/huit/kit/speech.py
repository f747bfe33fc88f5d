"""What screen readers are told: a log, so that a quick move never replaces the one before it."""

from itertools import count

from dom import Child, Node, h, to_text

_KEPT = 300  # far more than is ever waiting to be read


class Speech:
    def __init__(self) -> None:
        self._numbers = count()
        self._said: list[Node] = []
        self._waiting: list[Node] = []

    def say(self, *sentences: Child) -> None:
        self._waiting += [h("p", to_text(each), key=next(self._numbers)) for each in sentences]

    def forget(self) -> None:
        """Drop a past round's lines, but for the last few, which may not have been read yet."""
        del self._said[:-10]

    def clear(self) -> None:
        self._said, self._waiting = [], []

    def draw(self, *, is_covered: bool) -> Node:
        """Behind a dialog the log is not read, so the sentences wait until it closes."""
        if not is_covered:
            self._said, self._waiting = (self._said + self._waiting)[-_KEPT:], []
        return h("div", self._said, id="speech")
