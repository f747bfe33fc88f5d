"""Work that pauses often, yielding the share done, so that a page stays alive while it runs."""

from collections.abc import Generator
from typing import TypeAlias, TypeVar

_Result = TypeVar("_Result")

Work: TypeAlias = Generator[float, None, _Result]


def part(thought: Work[_Result], start: float, end: float) -> Work[_Result]:
    """Run a thought as the stretch of a longer one between two shares."""
    while True:
        try:
            share = next(thought)
        except StopIteration as done:
            result: _Result = done.value
            return result
        yield start + share * (end - start)


def finish(thought: Work[_Result]) -> _Result:
    """Run a thought to its end without pausing."""
    while True:
        try:
            next(thought)
        except StopIteration as done:
            result: _Result = done.value
            return result
