"""Who moves for a seat."""

from typing import NamedTuple, Protocol

from huit.engine.match import Player
from huit.engine.moves import Move
from huit.engine.view import View
from huit.kit.settings import Settings
from huit.play.replay import is_chore
from huit.players.thinking import Thought, think


class Mover(Protocol):
    def move(self, view: View) -> Thought[Move] | None:
        """The work that finds the seat's move, or None if it has to be asked for at the table."""


class Computer(NamedTuple):
    level: Player

    def move(self, view: View) -> Thought[Move]:
        return think(self.level, view)


class Person(NamedTuple):
    skips_chores: bool

    def move(self, view: View) -> Thought[Move] | None:
        return _at_once(view.legal[0]) if self.skips_chores and is_chore(view.legal) else None


def mover_for(player: Player, settings: Settings) -> Mover:
    return Person(settings["autodraw"] == "on") if player == "human" else Computer(player)


def _at_once(move: Move) -> Thought[Move]:
    yield 0.0
    return move
