"""Where the end of a stage leads. Each button has a picture, for someone who cannot read."""

from collections.abc import Callable
from functools import partial

from dom import Node, h
from huit.features.journey.game import Ending
from huit.features.journey.stages import Stage
from huit.kit.faces import portrait
from huit.kit.language import _
from huit.kit.widgets import icon


def onward(
    ending: Ending, play: Callable[[Stage], None], show_map: Callable[[], None], *, points: bool
) -> list[Node]:
    """The main button first. It `points` at itself for a child."""
    ways: list[tuple[Node, str, Callable[[], None]]] = [(icon("map"), _("The journey"), show_map)]
    is_done = ending.is_new_stamp or (ending.is_won and ending.has_star)
    if ending.may_go_on and ending.is_new_stamp and ending.next:
        host = portrait(ending.next.faces[0])
        ways.insert(0, (host, _("Next stage"), partial(play, ending.next)))
    elif ending.may_go_on and not is_done:
        ways.insert(0, (icon("play"), _("Try again"), partial(play, ending.stage)))
    (picture, label, action), *others = ways
    main = h(
        "button.action",
        picture,
        label,
        id="play-again",
        data_testid="play-again",
        data={"pointed": points},
        on_click=action,
    )
    return [main, *(h("button.action.other-level", it[:2], on_click=it[2]) for it in others)]
