"""Stamps and stars, and the prize at a stage's end."""

from typing import assert_never

from dom import Child, Node, h
from huit.engine.match import Match
from huit.features.journey.attempts import person_of
from huit.features.journey.game import Ending
from huit.features.journey.goals import Goal
from huit.features.journey.rewards import Wardrobe, reward_picture, reward_words
from huit.features.journey.stages import Stage
from huit.kit.language import _
from huit.kit.names import cards_text


def flag(stage: Stage) -> Node:
    return h("span.flag", data={"country": stage.country})


def star(*, is_earned: bool) -> Node:
    return h("svg.goal-star", h("use", href="#star"), data={"earned": is_earned}, aria_hidden=True)


def stamp(stage: Stage, *, has_star: bool = False) -> Node:
    """A postage stamp, cut out of the stage's scene."""
    view = h("span.postage-view", flag(stage))
    mark = star(is_earned=True) if has_star else None
    return h("span.postage", view, mark, data={"scene": stage.key}, aria_hidden=True)


def goal(stage: Stage, *, has_star: bool) -> Node:
    words = _goal_words(stage.goal), " ", h("small", _("Without a hint or an undo."))
    return h("div.goal", star(is_earned=has_star), h("p", words))


def _goal_words(goal: Goal) -> str:
    match goal.kind:
        case "sweep":
            text = _("Win without losing a round.")
        case "wild_finish":
            text = _("Win, and finish a round on a wild.")
        case "no_draw":
            text = _("Win, and finish a round without picking up a card.")
        case "cards_left":
            text = _("Win, and finish a round while an opponent holds {cards} or more.")
        case "strike_back":
            text = _("Win, and answer an attack with an attack.")
        case "lay":
            text = _("Win, and lay {cards} or more at once.")
        case _:
            assert_never(goal.kind)
    return text.format(cards=cards_text(goal.cards))


def news(ending: Ending) -> list[str]:
    """What the prize means, to be announced."""
    said = [_("You have a new stamp!")] * ending.is_new_stamp
    return said + [_("You have earned the star!")] * ending.is_new_star


def has_reward_to_try(ending: Ending, match: Match, wardrobe: Wardrobe) -> bool:
    """A child's hand points at it before it points onward."""
    person = person_of(match)
    return bool(ending.is_new_stamp and person and wardrobe.is_untried(ending.stage.reward, person))


def prize(ending: Ending, match: Match, wardrobe: Wardrobe, *, for_child: bool) -> Node | None:
    """A first win shows the reward, and a later one how the star stands."""
    stage, has_star = ending.stage, ending.has_star
    if not (ending.is_won and (person := person_of(match))):
        return None
    beside: Child
    if ending.is_new_stamp:
        is_pointed = for_child and has_reward_to_try(ending, match, wardrobe)
        use = wardrobe.button(stage.reward, person, is_pointed=is_pointed)
        beside = [reward_picture(stage.reward), h("div.prize-use", reward_words(stage.reward), use)]
    else:
        heading = _("You have earned the star!") if has_star else _("For the star")
        is_barred = ending.is_goal_met and ending.is_helped
        how = _("Without a hint or an undo.") if is_barred else _goal_words(stage.goal)
        beside = h("p.reward-words", h("strong", heading), " ", h("small", how))
    return h("div.prize", stamp(stage, has_star=has_star), beside, id="prize", data_testid="prize")
