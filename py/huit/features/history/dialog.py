"""The round as one seat saw it, opened at its end."""

from collections.abc import Sequence
from itertools import chain, islice

from dom import h
from huit.kit.dialogs import Dialog
from huit.kit.language import _
from huit.kit.widgets import button
from huit.play.sight import Sight
from huit.table.narration import moves_back, narrate

PAGE = 100  # moves: a round can have hundreds


class History:
    """A `DialogView`. It shows one page of moves at a time."""

    def __init__(self, sight: Sight, names: Sequence[str]) -> None:
        self._sight = sight
        self._names = names
        self._turn_to(0)

    def __call__(self) -> Dialog:
        return self._dialog

    def _turn_to(self, page: int) -> None:
        """The pages are counted from the round's end."""
        sight, view = self._sight, self._sight.view
        moves = list(islice(moves_back(view.history), page * PAGE, (page + 1) * PAGE))
        events = tuple(chain.from_iterable(reversed(moves)))
        *earlier, last = narrate(events, self._names, sight.you, view.rules, view.target)
        lines = [[h("li", line) for line in earlier], h("li", last, in_view=True)]
        title = _("History of round {number}").format(number=sight.round_number)
        has_earlier = events[0].kind != "deal"
        if not (page or has_earlier):
            self._dialog = Dialog("history", title, h("ol.history", lines))
            return
        turners = [
            button(
                _("Earlier"),
                lambda: self._turn_to(page + has_earlier),
                symbol="previous",
                aria_disabled=not has_earlier,
            ),
            button(
                _("Later"),
                lambda: self._turn_to(max(page - 1, 0)),
                symbol="next",
                aria_disabled=not page,
            ),
        ]
        self._dialog = Dialog("history", title, h("ul.history", lines, key=page), turners)
