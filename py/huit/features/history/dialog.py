"""The round as one seat saw it, opened at its end."""

from collections.abc import Sequence

from dom import h
from huit.kit.dialogs import Dialog
from huit.kit.language import _
from huit.play.sight import Sight
from huit.table.narration import narrate


def history_dialog(sight: Sight, names: Sequence[str]) -> Dialog:
    *earlier, last = narrate(sight.view.history, names, sight.you)
    lines = h("ol.history", [h("li", line) for line in earlier], h("li", last, in_view=True))
    return Dialog(
        "history", _("History of round {number}").format(number=sight.round_number), lines
    )
