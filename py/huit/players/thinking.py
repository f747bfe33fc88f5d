"""One way in to every level, whole or in slices."""

from huit.engine.match import Player
from huit.engine.moves import Move
from huit.engine.view import View
from huit.players import classic, easy, gentle, random
from huit.players.thought import Thought, finish, part

__all__ = ["Thought", "finish", "part", "think"]

_AT_ONCE = {"gentle": gentle.choose, "easy": easy.choose, "random": random.choose}


def think(level: Player, view: View) -> Thought[Move]:
    """The level's move in a view that has one to make. The same view always gives the same."""
    yield 0.0
    if level != "expert":
        return _AT_ONCE.get(level, classic.choose)(view)
    # Imported here, so that a page which never meets the expert never loads it, and in thirds,
    # so that one which does never waits long.
    from huit.players.expert import memory  # noqa: F401

    yield 0.0
    from huit.players.expert import instinct  # noqa: F401

    yield 0.0
    from huit.players.expert import choice

    return (yield from choice.choose(view))
