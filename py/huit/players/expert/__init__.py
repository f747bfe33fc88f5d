"""The expert: what it infers, how it describes a move, and the networks that score it."""

from huit.engine.presets import CLASSIC
from huit.engine.rules import BIG_TABLE, Rules


def family_of(rules: Rules, players: int) -> str:
    """The tables that most people play at have networks of their own."""
    is_classic = players < BIG_TABLE and rules._replace(name="", call=False) == CLASSIC
    return "classic" if is_classic else "house"
