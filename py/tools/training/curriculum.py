"""The tables at which each network learns."""

from typing import NamedTuple

from huit.engine.cards import JOKER
from huit.engine.presets import CLASSIC, PRESETS
from huit.engine.rules import TABLE_SIZES, Action, Role, Rules, roles
from huit.players.dice import Dice

# An episode follows the first terms only. The networks serve under the others without training.
_PRESETS = ("american", "french", "family", "maumau", "pesten")
_ACTIONS: tuple[Action, ...] = ("attack", "attack", "skip", "reverse", "again")


class Lesson(NamedTuple):
    rules: Rules
    players: int
    rounds: int


def lessons(network: str, dice: Dice) -> list[Lesson]:
    """The rounds to play between two passes of learning."""
    if network == "duel":
        return [Lesson(CLASSIC, 2, 2000)]
    if network == "crowd":
        return [Lesson(CLASSIC, 3, 800), Lesson(CLASSIC, 4, 2000)]
    house_rules = [PRESETS[name] for name in _PRESETS]
    house_rules += [invented_rules(dice) for _ in range(3)]
    return [Lesson(rules, players, 50) for rules in house_rules for players in (2, *TABLE_SIZES)]


def invented_rules(dice: Dice) -> Rules:
    """Rules such as a family might make up, so that the network is not tied to the presets."""
    bare = CLASSIC._replace(deck=(32, 52, 52, 54)[dice.below(4)])
    ranks = [rank for rank in bare.ranks if rank != JOKER]
    by_rank = {ranks[dice.below(len(ranks))]: _effect(dice) for _ in range(dice.below(6))}
    for _ in range((0, 1, 1, 1, 1, 1, 1, 2)[dice.below(8)]):
        by_rank[ranks[dice.below(len(ranks))]] = Role(wild=True, points=(20, 50, 50)[dice.below(3)])
    if JOKER in bare.ranks:
        by_rank[JOKER] = _effect(dice)._replace(wild=True)
    # Some plain card must be left to open the pile, even once four hands are dealt.
    hand = 3 + dice.below(6)
    if len(ranks) - len(by_rank) <= hand:
        return invented_rules(dice)
    return bare._replace(
        roles=roles(by_rank),
        hand=hand,
        draws=(1, 1, 2, 3, 3, 5, None)[dice.below(7)],
        free_draw=dice.below(2) == 0,
        wild_on_wild=dice.below(4) > 0,
    )


def _effect(dice: Dice) -> Role:
    action = _ACTIONS[dice.below(len(_ACTIONS))]
    role = Role(action=action, can_finish=dice.below(4) > 0)
    if action != "attack":
        return role
    return role._replace(
        attack=1 + dice.below(5), stacks=dice.below(2) == 0, wild_cancels=dice.below(4) == 0
    )
