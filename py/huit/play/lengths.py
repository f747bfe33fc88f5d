"""The length that the person wants, which may be left to the rules, and those on offer."""

from collections.abc import Iterable
from typing import Final, Literal, TypeAlias

from huit.engine.length import DEFAULT_TARGET, USUAL_ROUNDS, Target, read_target, write_target
from huit.engine.rules import BIG_TABLE, Rules
from huit.engine.scoring import scoring_of, usual_target

USUAL: Final = "usual"  # none was chosen, so the rules bring their own
PROPOSED: Final = "proposed"  # the same, but a number of rounds at a big table
Wanted: TypeAlias = Target | Literal["usual", "proposed"]


def length_for(wanted: Wanted, rules: Rules, players: int) -> Target:
    """Rules that have no length ignore it."""
    if wanted == PROPOSED and players >= BIG_TABLE and not rules.usual_points:
        return USUAL_ROUNDS
    if isinstance(wanted, str) or not offered([wanted], rules):
        return usual_target(rules) or DEFAULT_TARGET
    return wanted


def as_wanted(target: Target, rules: Rules, players: int) -> Wanted:
    """Going back to the usual length leaves it to the rules again.

    At a big table it is a choice all the same: that of points over the rounds proposed.
    """
    is_usual = target == length_for(USUAL, rules, players)
    return USUAL if is_usual and players < BIG_TABLE else target


def offered(targets: Iterable[Target], rules: Rules) -> list[Target]:
    has_points = scoring_of(rules).offers_points
    return [it for it in targets if has_points or not isinstance(it, int)]


def read_wanted(text: str) -> Wanted:
    return USUAL if text == USUAL else PROPOSED if text == PROPOSED else read_target(text)


def write_wanted(wanted: Wanted) -> str:
    return wanted if isinstance(wanted, str) else write_target(wanted)
