"""How long a match is, and how a link, a command and a record write that."""

from typing import NamedTuple, TypeAlias

from huit.engine import document
from huit.engine.document import Data

DEFAULT_TARGET = 100
MAX_TARGET = 100_000


class Wins(NamedTuple):
    """A target in rounds won."""

    rounds: int
    word: str = "wins"  # as it is written. It also keeps the two kinds from comparing equal.


class Rounds(NamedTuple):
    """A number of rounds, after which the best score wins."""

    rounds: int
    word: str = "rounds"


Target: TypeAlias = int | Wins | Rounds | None  # points, or None for a single round

USUAL_ROUNDS = Rounds(5)
_FEWEST = 2
_MOST: dict[str, Wins | Rounds] = {it.word: it for it in (Wins(9), Rounds(20))}


def read_target(text: str) -> Target:
    """`100`, `wins3`, `rounds5` or `single`."""
    written = text.strip().lower()
    for word, most in _MOST.items():
        if written.startswith(word):
            rounds = document.read_number(word, written.removeprefix(word), _FEWEST, most.rounds)
            return most._replace(rounds=rounds)
    return None if written == "single" else document.read_number("match", text, 1, MAX_TARGET)


def write_target(target: Target) -> str:
    if isinstance(target, tuple):
        return f"{target.word}{target.rounds}"
    return "single" if target is None else str(target)


def target_in(record: Data) -> Target:
    # Null means a single round, so silence is not taken for it.
    if (written := document.field(record, "target")) is None:
        return None
    if isinstance(written, dict):
        most = _MOST["rounds" if "rounds" in written and "wins" not in written else "wins"]
        return most._replace(rounds=document.integer(written, most.word, _FEWEST, most.rounds))
    return document.integer(record, "target", 1, MAX_TARGET)


def target_to_data(target: Target) -> object:
    return {target.word: target.rounds} if isinstance(target, tuple) else target
