"""One way in to every level, whole or in slices."""

from collections.abc import Generator
from importlib import import_module
from typing import TypeAlias, TypeVar

from huit.engine.match import Player
from huit.engine.moves import Move
from huit.engine.view import View
from huit.players import classic, easy

_Result = TypeVar("_Result")

# Work that pauses often, yielding the share done, so that a page stays alive while it runs.
Thought: TypeAlias = Generator[float, None, _Result]


def think(level: Player, view: View) -> Thought[Move]:
    """The level's move in a view that has one to make. The same view always gives the same."""
    yield 0.0
    if level == "expert":
        # Imported here, so that a page which never meets the expert never loads it, and in
        # parts, so that one which does never waits long.
        for module in ("table", "belief", "features", "instinct", "memory", "search"):
            import_module(f"huit.players.expert.{module}")
            yield 0.0
        from huit.players.expert import choice

        return (yield from choice.choose(view))
    return easy.choose(view) if level == "easy" else classic.choose(view)


def part(thought: Thought[_Result], start: float, end: float) -> Thought[_Result]:
    """Run a thought as the stretch of a longer one between two shares."""
    while True:
        try:
            share = next(thought)
        except StopIteration as done:
            result: _Result = done.value
            return result
        yield start + share * (end - start)


def finish(thought: Thought[_Result]) -> _Result:
    """Run a thought to its end without pausing."""
    while True:
        try:
            next(thought)
        except StopIteration as done:
            result: _Result = done.value
            return result
