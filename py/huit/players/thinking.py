"""One way in to every level, whole or in slices."""

from collections.abc import Generator
from typing import TypeAlias, TypeVar

from huit.engine.match import Player
from huit.engine.moves import Move
from huit.engine.view import View
from huit.players import classic

_Result = TypeVar("_Result")

# Work that pauses often, yielding the share done, so that a page stays alive while it runs.
Thought: TypeAlias = Generator[float, None, _Result]


def think(level: Player, view: View) -> Thought[Move]:
    yield 0.0
    return classic.choose(view)


def finish(thought: Thought[_Result]) -> _Result:
    """Run a thought to its end without pausing."""
    while True:
        try:
            next(thought)
        except StopIteration as done:
            result: _Result = done.value
            return result
