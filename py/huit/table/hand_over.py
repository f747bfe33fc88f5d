"""Between two people: who must take the device, and what they have missed. It shows no hand."""

from collections.abc import Callable, Sequence
from itertools import groupby

from dom import Child, Node, h, weave
from huit.kit.faces import portrait
from huit.kit.language import _
from huit.kit.names import cards_text
from huit.kit.widgets import icon, isolated
from huit.play.scene import Scene
from huit.play.sight import Sight
from huit.table.narration import narrate, since_last_turn


def invitation(sight: Sight, names: Sequence[str]) -> Child:
    return weave(_("Pass the device to {name}."), name=isolated(names[sight.view.turn]))


def recap(sight: Sight, names: Sequence[str]) -> list[Child]:
    """Draws in a row make one sentence."""
    sentences: list[Child] = []
    missed = since_last_turn(sight.view.history, sight.view.turn)
    for drawer, run in groupby(missed, lambda event: event.seat if event.kind == "draw" else None):
        events = tuple(run)
        if drawer is None or len(events) == 1:
            sentences += narrate(events, names, you=None)
        else:
            name, cards = isolated(names[drawer]), cards_text(len(events))
            sentences.append(weave(_("{name} draws {cards}."), name=name, cards=cards))
    return sentences


def hand_over(scene: Scene, names: Sequence[str], face: str, reveal: Callable[[], None]) -> Node:
    sight = scene.sight
    sentences = recap(sight, names)
    lines = [h("li", line, in_view=n == len(sentences)) for n, line in enumerate(sentences, 1)]
    title = h("h2", invitation(sight, names), id="hand-over-title")
    return h(
        "div.hand-over",
        h("div.invitation", portrait(face), title),
        h(
            "button.action",
            icon("eye"),
            _("Show my cards"),
            id="reveal",
            data_testid="reveal",
            data={"pointed": scene.is_guided},
            aria_describedby="hand-over-title",
            on_click=reveal,
        ),
        h("ol.recap", lines, tabindex=0, aria_label=_("What has happened")) if lines else None,
        key=len(sight.view.history),
    )
