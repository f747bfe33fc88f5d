"""Who moves for a seat."""

from typing import NamedTuple, Protocol

from huit.engine.match import Player
from huit.engine.moves import WAIT, Move
from huit.engine.view import View
from huit.kit.settings import Settings
from huit.play.decisions import is_chore
from huit.play.scene import may_try_catch
from huit.players.thinking import think
from huit.players.work import Work


class Mover(Protocol):
    def move(self, view: View) -> Work[Move] | None:
        """The work that finds the seat's move, or None if it has to be asked for at the table."""


class Computer(NamedTuple):
    level: Player

    def move(self, view: View) -> Work[Move]:
        return think(self.level, view)


class Human(NamedTuple):
    skips_chores: bool
    has_secrets: bool  # from other people, who would see that no card could pass a skip on

    def move(self, view: View) -> Work[Move] | None:
        must_ask = may_try_catch(view) or (self.has_secrets and WAIT in view.legal)
        if self.skips_chores and is_chore(view.legal) and not must_ask:
            return _at_once(view.legal[0])
        return None


def mover_for(player: Player, settings: Settings, *, has_secrets: bool = False) -> Mover:
    if player == "human":
        return Human(settings["autodraw"] == "on", has_secrets)
    return Computer(player)


def _at_once(move: Move) -> Work[Move]:
    yield 0.0
    return move
