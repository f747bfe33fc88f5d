"""What is drawn over the table at a big moment."""

from dom import Child, h
from huit.play.scene import Scene
from huit.table import outcome


def flourish(scene: Scene) -> Child:
    is_victory = scene.phase == "match-over" and outcome.is_victory(scene.sight)
    return h("div.confetti", outcome.confetti(), aria_hidden=True) if is_victory else None
