"""What is done for a child: a hand points at a sensible move, and the call is made."""

from huit.engine.legal import has_choice
from huit.play.scene import Scene
from huit.players import classic


def guided(scene: Scene, *, is_for_child: bool) -> Scene:
    if not (is_for_child and scene.legal):
        return scene._replace(is_guided=is_for_child, pointed=None)
    view = scene.sight.view
    if scene.hint and scene.leads_to(scene.hint.move):
        move = scene.hint.move  # the bulb and the hand must not disagree
    else:
        move = classic.way_to_play(view, *scene.chosen) if scene.chosen else classic.choose(view)
    return scene._replace(is_guided=True, pointed=move, is_calling=scene.offers_call)


def gives_advice(scene: Scene) -> bool:
    """Pointing at the only move tells nobody anything."""
    return scene.pointed is not None and has_choice(scene.sight.view)
