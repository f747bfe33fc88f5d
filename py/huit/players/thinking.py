"""One way in to every level, whole or in slices."""

from huit.engine.match import Player
from huit.engine.moves import Move
from huit.engine.view import View
from huit.players import classic, easy, gentle, random
from huit.players.lapses import LAPSES, with_lapses
from huit.players.work import Work

_AT_ONCE = {"gentle": gentle.choose, "easy": easy.choose, "classic": classic.choose}


def think(level: Player, view: View) -> Work[Move]:
    """The level's move in a view that has one to make. The same view always gives the same."""
    yield 0.0
    if level == "random":
        return random.choose(view)
    if level != "expert":
        level = level if level in _AT_ONCE else "classic"  # which stands in for a person
        return with_lapses(LAPSES[level], _AT_ONCE[level], view)
    # Imported here, so that a page which never meets the expert never loads it, and in thirds,
    # so that one which does never waits long.
    from huit.players.expert import memory  # noqa: F401

    yield 0.0
    from huit.players.expert import instinct  # noqa: F401

    yield 0.0
    from huit.players.expert import choice

    return (yield from choice.choose(view))
