"""How long a match is, and how a link, a command and a record write that."""

from typing import NamedTuple, TypeAlias

from huit.engine import document
from huit.engine.document import Data

DEFAULT_TARGET = 100
MAX_TARGET = 100_000
MIN_WINS = 2
MAX_WINS = 9


class Wins(NamedTuple):
    """A target in rounds won."""

    rounds: int


Target: TypeAlias = int | Wins | None  # points, rounds won, or a single round


def read_target(text: str) -> Target:
    """`100`, `wins3` or `single`."""
    word = text.strip().lower()
    if word.startswith("wins"):
        return Wins(document.read_number("wins", word.removeprefix("wins"), MIN_WINS, MAX_WINS))
    return None if word == "single" else document.read_number("match", text, 1, MAX_TARGET)


def write_target(target: Target) -> str:
    if isinstance(target, Wins):
        return f"wins{target.rounds}"
    return "single" if target is None else str(target)


def target_in(record: Data) -> Target:
    # Null means a single round, so silence is not taken for it.
    if (written := document.field(record, "target")) is None:
        return None
    if isinstance(written, dict):
        return Wins(document.integer(written, "wins", MIN_WINS, MAX_WINS))
    return document.integer(record, "target", 1, MAX_TARGET)


def target_to_data(target: Target) -> object:
    return {"wins": target.rounds} if isinstance(target, Wins) else target
