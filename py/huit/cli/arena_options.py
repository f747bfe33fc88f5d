"""The arena's flags, and what each accepts."""

import argparse
from collections.abc import Callable
from pathlib import Path

from huit.cli.terminal import warn_of_terms
from huit.engine.document import MAX_BYTES, read_document
from huit.engine.match import ARENA_LEVELS, DEFAULT_TARGET, Player
from huit.engine.presets import PRESETS
from huit.engine.record import MAX_TARGET
from huit.engine.refusal import Refusal, excerpt
from huit.engine.rules import Rules
from huit.engine.rules_format import rules_from_data, unknown_terms
from huit.engine.scoring import MAX_WINS, MIN_WINS, Target, Wins

_MAX_MATCHES = 10_000_000
_MAX_JOBS = 256
_MAX_SEED = 2**64 - 1


def add_to(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--seats",
        required=True,
        type=_seats,
        metavar="LEVEL,LEVEL",
        help=f"2 to 4 players, each one of {', '.join(ARENA_LEVELS)}",
    )
    parser.add_argument(
        "--rules",
        default="classic",
        metavar="PRESET|FILE",
        help=f"{', '.join(PRESETS)}, or a rule-set file (default: classic)",
    )
    parser.add_argument(
        "--match",
        default=DEFAULT_TARGET,
        type=_target,
        metavar="POINTS|winsN|single",
        help=f"the target score, rounds to win, or a single round (default: {DEFAULT_TARGET})",
    )
    parser.add_argument(
        "--matches",
        required=True,
        type=_whole_number(1, _MAX_MATCHES),
        metavar="N",
        help="how many to play in all",
    )
    parser.add_argument(
        "--seed",
        required=True,
        type=_whole_number(0, _MAX_SEED),
        metavar="S",
        help="chooses the deals",
    )
    parser.add_argument(
        "--jobs",
        default=1,
        type=_whole_number(1, _MAX_JOBS),
        metavar="J",
        help="processes to play on; the results are the same (default: 1)",
    )
    parser.add_argument("--records", type=Path, metavar="FILE", help="write one game record a line")


def find_rules(name: str) -> Rules:
    """The preset of that name, or else the rule set in that file."""
    if rules := PRESETS.get(name.strip().lower()):
        return rules
    try:
        with Path(name).open("rb") as file:
            data = read_document(file.read(MAX_BYTES + 1))
        rules = rules_from_data(data)
    except FileNotFoundError as error:
        raise Refusal(
            "“{name}” is neither a preset ({known}) nor a file",
            name=excerpt(name, limit=200),
            known=", ".join(PRESETS),
        ) from error
    except OSError as error:
        raise Refusal("cannot read {path}: {cause}", path=name, cause=error.strerror) from error
    except Refusal as cause:
        raise Refusal("{path} is not a rule set: {cause}", path=name, cause=cause) from cause
    warn_of_terms(name, unknown_terms(data))
    return rules


def _seats(text: str) -> tuple[Player, ...]:
    levels: dict[str, Player] = {level: level for level in ARENA_LEVELS}
    names = [name.strip().lower() for name in text.split(",")]
    for name in names:
        if name not in levels:
            raise argparse.ArgumentTypeError(
                f"“{excerpt(name)}” is not a computer player ({', '.join(ARENA_LEVELS)})"
            )
    return tuple(levels[name] for name in names)


def _target(text: str) -> Target:
    word = text.strip().lower()
    if word == "single":
        return None
    if word.startswith("wins"):
        return Wins(
            _whole_number(MIN_WINS, MAX_WINS, "a number of wins")(word.removeprefix("wins"))
        )
    return _whole_number(1, MAX_TARGET, "“wins3”, “single” or a whole number")(text)


def _whole_number(low: int, high: int, wanted: str = "a whole number") -> Callable[[str], int]:
    def parse(text: str) -> int:
        try:
            if low <= (number := int(text)) <= high:
                return number
        except ValueError:
            pass
        raise argparse.ArgumentTypeError(f"“{excerpt(text)}” is not {wanted} from {low} to {high}")

    return parse
