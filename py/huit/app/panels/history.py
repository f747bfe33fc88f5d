"""The round so far, as the person saw it."""

from collections.abc import Sequence

from huit.app.markup import Child, h
from huit.app.words.narration import narrate
from huit.engine.match import Match


def history(match: Match, names: Sequence[str]) -> Child:
    return h("ol.history", [h("li", line) for line in narrate(match.rounds[-1].events, names)])
