"""The tables at which each network learns."""

from contextlib import suppress
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from huit.engine.cards import DECKS, JOKER
from huit.engine.length import DEFAULT_TARGET, Rounds, Target, Wins
from huit.engine.presets import CLASSIC, PRESETS
from huit.engine.refusal import Refusal
from huit.engine.rules import ALL_RANKS, BIG_TABLE, Action, Role, Rules, check_playable, roles
from huit.engine.scoring import Standing, scoring_of, target_under, usual_target
from huit.players.dice import Dice
from huit.players.expert import family_of
from tools.training.episodes import Episodes, Stakes

_ACTIONS: tuple[Action, ...] = ("attack", "attack", "attack", "skip", "reverse", "again", "demand")
_INVENTED = 300  # rule sets in all
_INVENTED_PER_PASS = 4
_TABLE_SIZES = (2, 2, 2, 2, 2, 2, 2, 3, 3, 4, 4, 4, 5, 6, 7, 8)  # as often as they are drawn
_LENGTHS: tuple[Target, ...] = (
    *(None, None, 50, 100, 200, 300, 500),
    *(Wins(2), Wins(3), Wins(5), Rounds(3), Rounds(5), Rounds(5), Rounds(10)),
)
# How often, in percent, an opponent moves at random. Some do, so that the learner does not
# come to rely on the classic player's habits.
_CARELESSNESS = (0, 0, 0, 0, 0, 0, 0, 0, 30, 70)


class Lesson(NamedTuple):
    rules: Rules
    players: int
    rounds: int
    singles: float = 0.05  # the share of them in which only going out counts


def lessons(network: str, dice: Dice) -> list[Lesson]:
    """The rounds that a player plays between two passes of learning."""
    if network == "duel":
        return [Lesson(CLASSIC, 2, 1000)]
    if network == "crowd":
        return [Lesson(CLASSIC, 3, 400), Lesson(CLASSIC, 4, 1000)]
    house_rules = [rules for rules in PRESETS.values() if rules != CLASSIC]
    house_rules += [_invented()[dice.below(_INVENTED)] for _ in range(_INVENTED_PER_PASS)]
    plan = [Lesson(CLASSIC, players, 45, 0.5) for players in range(BIG_TABLE, 9)]
    for rules in house_rules:
        singles = 1 if rules.countdown else 0.25
        sizes = ((2, 28), (3 + dice.below(2), 14), (BIG_TABLE + dice.below(4), 8))
        plan += [Lesson(_one_hand_of(rules), players, rounds, singles) for players, rounds in sizes]
    return [lesson for lesson in plan if not lesson.rules.table_obstacle(lesson.players)]


def practice(plan: list[Lesson], random: np.random.Generator, *, judging: bool) -> Episodes:
    """Each round from a random score. Judging is against classic players alone, on odd seeds."""
    stakes, seeds, carelessness = [], [], []
    for lesson in plan:
        stakes += _random_stakes(lesson, random)
        seeds.append(2 * random.integers(2**30 - 1, size=lesson.rounds) + judging)
        carelessness.append(random.choice((0,) if judging else _CARELESSNESS, lesson.rounds))
    return Episodes(stakes, np.concatenate(seeds), np.concatenate(carelessness))


def _random_stakes(lesson: Lesson, random: np.random.Generator) -> list[Stakes]:
    shape, level = (lesson.rounds, lesson.players), Standing.level(lesson.players)
    target = lesson.rules.usual_points or DEFAULT_TARGET
    progress = random.integers(target * 13 // 10, size=(lesson.rounds, 1))
    scores = np.minimum(random.integers(progress + 1, size=shape), target - 1)
    scores *= random.integers(4, size=shape) > 0  # some have yet to score
    singles = random.random(lesson.rounds) < lesson.singles
    return [
        Stakes(lesson.rules, Standing(tuple(row), *level[1:]), None if is_single else target)
        for row, is_single in zip(scores.tolist(), singles.tolist(), strict=True)
    ]


def fresh_match(family: str, dice: Dice) -> Stakes:
    """One of those whose chances a family of networks learns. Half have their usual length."""
    rules, players = CLASSIC, (2, 2, 2, 3, 4, 4)[dice.below(6)]
    while family_of(rules, players) != family or rules.table_obstacle(players):
        known = _invented() if _one_in(5, dice) else (*PRESETS.values(), CLASSIC, CLASSIC)
        rules, players = known[dice.below(len(known))], _TABLE_SIZES[dice.below(len(_TABLE_SIZES))]
    target = target_under(rules, _LENGTHS[dice.below(len(_LENGTHS))])
    if _one_in(2, dice) or (isinstance(target, int) and not scoring_of(rules).offers_points):
        target = usual_target(rules)
    return Stakes(rules, Standing.level(players), target)


@cache
def _one_hand_of(rules: Rules) -> Rules:
    """A countdown's end is too far off to learn moves from, so its first hand stands for it."""
    if not rules.countdown:
        return rules
    return rules._replace(roles=tuple(map(rules.dealt_role, ALL_RANKS)), countdown=False)


@cache
def _invented() -> tuple[Rules, ...]:
    """Rules such as a family might make up, so that a network is not tied to the presets."""
    dice, found = Dice(_INVENTED), list[Rules]()
    while len(found) < _INVENTED:
        with suppress(Refusal):
            check_playable(rules := _made_up(dice))
            found.append(rules)
    return tuple(found)


def _made_up(dice: Dice) -> Rules:
    bare = CLASSIC._replace(deck=(*DECKS, 52)[dice.below(len(DECKS) + 1)])
    ranks = [rank for rank in bare.ranks if rank != JOKER]
    by_rank = {ranks[dice.below(len(ranks))]: _effect(dice) for _ in range(dice.below(6))}
    for _ in range((0, 1, 1, 1, 1, 1, 1, 2)[dice.below(8)]):
        wild = Role(wild=True, points=(20, 50, 50)[dice.below(3)], doubles=_one_in(6, dice))
        by_rank[ranks[dice.below(len(ranks))]] = wild
    if JOKER in bare.ranks:
        by_rank[JOKER] = _effect(dice)._replace(wild=True, names_suit=not _one_in(3, dice))
    one_in = {
        **dict.fromkeys(("free_draw", "call"), 2),
        **dict.fromkeys(("mixed_stacking", "several", "runs", "skips_add_up"), 4),
        **dict.fromkeys(("draw_ends_turn", "play_after_penalty", "penalty_scoring"), 5),
        **dict.fromkeys(("catch", "two_packs", "starter_counts", "playing_on"), 7),
    }
    switches: dict[str, Any] = {term: _one_in(cases, dice) for term, cases in one_in.items()}
    return bare._replace(
        roles=roles(by_rank),
        hand=3 + dice.below(6),
        draws=(1, 1, 2, 3, 3, 5, None)[dice.below(7)],
        wild_on_wild=not _one_in(4, dice),
        **switches,
    )


def _effect(dice: Dice) -> Role:
    action = _ACTIONS[dice.below(len(_ACTIONS))]
    role = Role(action=action, can_finish=not _one_in(4, dice), finish_draws=int(_one_in(9, dice)))
    if action != "attack":
        return role._replace(passed_on=action == "skip" and _one_in(4, dice))
    return role._replace(
        attack=1 + dice.below(5), stacks=_one_in(2, dice), wild_cancels=_one_in(4, dice)
    )


def _one_in(cases: int, dice: Dice) -> bool:
    return dice.below(cases) == 0
