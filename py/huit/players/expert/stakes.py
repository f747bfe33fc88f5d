"""What a table is playing for, as the networks see it: its rules, and how the match stands."""

from functools import lru_cache
from math import sqrt
from typing import Final, NamedTuple

from huit.engine.length import Rounds, Target
from huit.engine.rules import FIRST_COUNT, Rules
from huit.engine.scoring import SCORINGS, Standing, scoring_of
from huit.players.expert.pack import pack_for

UNIT: Final = 64  # a feature's "one" or "sure"
CARD: Final = UNIT // 4  # one card, in a count

_POINTS_PER_ROUND: Final = 40  # by which the best score may yet grow
_CARDS_LEFT: Final = 3  # in a loser's hand, roughly


def as_bytes(values: list[int]) -> bytes:
    return bytes(values if max(values) < 256 else [min(value, 255) for value in values])


@lru_cache(maxsize=32)
def terms(rules: Rules, players: int) -> bytes:
    """All that is the same in every round. A new term of the whole game needs only a line here."""
    pack = pack_for(rules, FIRST_COUNT if rules.countdown else 0)
    switches = (
        *(players == 2, players == 3, players == 4, rules.packs(players) > 1),
        *(rules.free_draw, rules.draw_ends_turn, rules.play_after_penalty, rules.mixed_stacking),
        *(rules.several, rules.runs, rules.skips_add_up, rules.playing_on, rules.countdown),
    )
    kinds = (pack.wilds, pack.delays, pack.demands, pack.doublers, pack.everything - pack.finishers)
    counts = [
        players * CARD,
        rules.deck,
        rules.hand_size(players) * CARD // 2,
        min(rules.draws or 6, 6) * CARD,
        rules.catch * rules.call_penalty * CARD,
        rules.total(pack.cards) * 8 // rules.deck,
        sum([role.attack for role in pack.roles.values()]) * 3,
        len(pack.where(lambda role: role.stacks)) * CARD // 2,
        *[len(cards) * CARD // 2 for cards in kinds],
    ]
    return as_bytes([UNIT * is_on for is_on in switches] + counts)


def needs_of(rules: Rules, standing: Standing, target: Target) -> list[int]:
    """The points that each seat lacks. Unless points decide the match, any win will do."""
    scores, scoring = standing.scores, scoring_of(rules, target)
    if target is None or scoring.name not in ("points", "penalties"):
        return [0] * len(scores)
    to_pass = max(scores) + _POINTS_PER_ROUND * _after_this(standing, target)
    goal = scoring.goal(target) or to_pass + 1
    if rules.penalty_scoring:  # a seat wins by pushing another to the target
        scores = tuple(max(scores[:seat] + scores[seat + 1 :]) for seat in range(len(scores)))
    return [max(goal - score, 0) for score in scores]


class Race(NamedTuple):
    features: bytes
    weight: float  # of one round in the match: 1 if it decides it


def race_of(rules: Rules, standing: Standing, target: Target, seat: int) -> Race:
    """How the match stood at the deal. Its figures are measured in what one round may bring."""
    scoring, players = scoring_of(rules, target), len(standing.scores)
    figures = scoring.figures(standing) if target else (0,) * players
    worth, goal = _worth(rules, scoring.name, players), scoring.goal(target)
    others = figures[:seat] + figures[seat + 1 :]
    needs = [max(goal - it - 1, 0) / worth if goal else 0 for it in (figures[seat], max(others))]
    left = min(needs) if goal else _after_this(standing, target)
    weight = 1 / sqrt(1 + left)
    leads = sorted([scoring.lead(figures[seat], other) for other in others])
    values = [UNIT * (scoring is it) for it in SCORINGS.values()]
    values += [UNIT * it for it in (target is None, goal is None, leads[0] > 0, leads[0] < 0)]
    values += [int(2 * UNIT * it / (it + half)) for it in (left, *needs) for half in (1, 5)]
    for lead in (leads[0], leads[1 % len(leads)], leads[len(leads) // 2], leads[-1]):
        values += signed(lead / worth * weight)
    return Race(as_bytes(values), weight)


def signed(value: float) -> list[int]:
    """As two features, since none is negative."""
    return [max(0, round(sign * value * UNIT * 3 / 4)) for sign in (1, -1)]


def _after_this(standing: Standing, target: Target) -> int:
    """The rounds still due, in a match of a set number."""
    return max(target.rounds - sum(standing.wins) - 1, 0) if isinstance(target, Rounds) else 0


@lru_cache(maxsize=32)
def _worth(rules: Rules, scoring: str, players: int) -> float:
    hand = _CARDS_LEFT * rules.total(rules.cards) / rules.deck
    worths = {"points": hand * (players - 1), "penalties": hand, "places": players / 2}
    return worths.get(scoring, 1)
