"""The tables at which each network learns."""

from typing import NamedTuple

from huit.engine.cards import DECKS, JOKER
from huit.engine.presets import CLASSIC, PRESETS
from huit.engine.rules import ALL_RANKS, Action, Role, Rules, roles
from huit.players.dice import Dice
from huit.players.thinking import EXPERT_SIZES, has_expert

_ACTIONS: tuple[Action, ...] = ("attack", "attack", "skip", "reverse", "again")
_INVENTED = 4  # rule sets in each pass


class Lesson(NamedTuple):
    rules: Rules
    players: int
    rounds: int
    is_single: bool = False  # only going out counts


def lessons(network: str, dice: Dice) -> list[Lesson]:
    """The rounds to play between two passes of learning."""
    if network == "duel":
        return [Lesson(CLASSIC, 2, 1000)]
    if network == "crowd":
        return [Lesson(CLASSIC, 3, 400), Lesson(CLASSIC, 4, 1000)]
    house_rules = [rules for rules in PRESETS.values() if rules != CLASSIC and has_expert(rules, 2)]
    house_rules += [invented_rules(dice) for _ in range(_INVENTED)]
    return [
        Lesson(_one_hand_of(rules), players, 30 if players == 2 else 15, rules.countdown)
        for rules in house_rules
        for players in EXPERT_SIZES
    ]


def _one_hand_of(rules: Rules) -> Rules:
    """A countdown's end is too far off to learn from, so its first hand stands for it."""
    if not rules.countdown:
        return rules
    return rules._replace(roles=tuple(map(rules.dealt_role, ALL_RANKS)), countdown=False)


def invented_rules(dice: Dice) -> Rules:
    """Rules such as a family might make up, so that the network is not tied to the presets."""
    bare = CLASSIC._replace(deck=(*DECKS, 52)[dice.below(len(DECKS) + 1)])
    ranks = [rank for rank in bare.ranks if rank != JOKER]
    by_rank = {ranks[dice.below(len(ranks))]: _effect(dice) for _ in range(dice.below(6))}
    for _ in range((0, 1, 1, 1, 1, 1, 1, 2)[dice.below(8)]):
        wild = Role(wild=True, points=(20, 50, 50)[dice.below(3)], doubles=_one_in(6, dice))
        by_rank[ranks[dice.below(len(ranks))]] = wild
    if JOKER in bare.ranks:
        by_rank[JOKER] = _effect(dice)._replace(wild=True)
    hand = 3 + dice.below(6)
    if len(ranks) - len(by_rank) <= hand:  # it might leave no plain card to open the pile
        return invented_rules(dice)
    return bare._replace(
        roles=roles(by_rank),
        hand=hand,
        draws=(1, 1, 2, 3, 3, 5, None)[dice.below(7)],
        free_draw=_one_in(2, dice),
        wild_on_wild=not _one_in(4, dice),
        mixed_stacking=_one_in(4, dice),
        draw_ends_turn=_one_in(5, dice),
        play_after_penalty=_one_in(5, dice),
        several=_one_in(4, dice),
        penalty_scoring=_one_in(5, dice),
    )


def _effect(dice: Dice) -> Role:
    action = _ACTIONS[dice.below(len(_ACTIONS))]
    role = Role(action=action, can_finish=not _one_in(4, dice))
    if action != "attack":
        return role._replace(passed_on=action == "skip" and _one_in(4, dice))
    return role._replace(
        attack=1 + dice.below(5), stacks=_one_in(2, dice), wild_cancels=_one_in(4, dice)
    )


def _one_in(cases: int, dice: Dice) -> bool:
    return dice.below(cases) == 0
