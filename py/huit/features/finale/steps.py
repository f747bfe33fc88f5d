"""What to do after a match, each with a picture and words."""

from collections.abc import Callable
from typing import NamedTuple, Unpack

from dom import Attributes, Child, Node, h
from huit.engine.match import LEVELS, Player
from huit.kit.faces import ANIMALS, portrait
from huit.kit.language import _, pgettext
from huit.kit.names import level_name
from huit.kit.widgets import icon

RUN = 3  # matches won or lost in a row, after which another level is offered


class Steps(NamedTuple):
    """Those that do not apply are None."""

    review: Callable[[], None]
    has_rounds: bool  # several, which are then reviewed as a whole
    turn_over: Callable[[], None]  # to the last round’s hands, or back
    challenge: Callable[[], None] | None
    is_answer: bool  # to a friend’s challenge
    daily: Callable[[], None] | None
    level: tuple[Player, Callable[[], None]] | None


def level_after(level: Player, *, is_won: bool) -> Player | None:
    """The one to try after a run of wins, or of losses."""
    place = LEVELS.index(level) + (1 if is_won else -1)
    return LEVELS[place] if 0 <= place < len(LEVELS) else None


def buttons(again: Node, steps: Steps) -> Child:
    review = _("Review the match") if steps.has_rounds else _("Review the round")
    others = [
        _step("cards", _("See the cards"), steps.turn_over, id="last-cards"),
        _step("review", review, steps.review, data_testid="review", aria_haspopup="dialog"),
        _step(
            "share",
            pgettext("to a challenge", "Answer") if steps.is_answer else _("Challenge a friend"),
            steps.challenge,
            id="challenge",
            data_testid="challenge",
            aria_haspopup="dialog",
        ),
        _step("calendar", _("Deal of the day"), steps.daily, aria_haspopup="dialog"),
    ]
    return [h("div.main-steps", again, _other_level(steps)), h("div.steps", others)]


def way_back(steps: Steps) -> Node:
    """It has the id of the button that led to the hands, and so takes over its focus."""
    return h(
        "button.round-button",
        icon("previous"),
        id="last-cards",
        aria_label=_("Back to the result"),
        on_click=steps.turn_over,
    )


def _other_level(steps: Steps) -> Node | None:
    if steps.level is None:
        return None
    level, start = steps.level
    label = _("Try the {level} level").format(level=level_name(level))
    return h(
        "button.action.other-level",
        portrait(ANIMALS[level][0]),
        label,
        id="other-level",
        on_click=start,
    )


def _step(
    symbol: str, label: str, action: Callable[[], None] | None, **attributes: Unpack[Attributes]
) -> Node | None:
    if action is None:
        return None
    attributes["on_click"] = action
    return h("button.step", icon(symbol), h("span", label), **attributes)
