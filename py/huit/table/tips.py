"""A few tips for a first game, each given once, at the moment when it applies."""

from dom import weave
from huit.engine.cards import rank_of
from huit.engine.moves import DRAW
from huit.engine.view import View
from huit.kit.language import Wording, _
from huit.kit.names import a_rank
from huit.kit.storage import Store
from huit.table.guidance import what_fits

KEY = "tips"


def next_tip(store: Store, view: View) -> Wording | None:
    """The first tip that applies to the person's turn and is new to them. It is then spent."""
    given = (store.get(KEY) or "").split()
    for name, wording in _applicable(view).items():
        if name not in given:
            store.set(KEY, " ".join([*given, name]))
            return wording
    return None


def _applicable(view: View) -> dict[str, Wording]:
    tips: dict[str, Wording] = {}
    if any(move.call for move in view.legal):
        tips["call"] = lambda: _("Press “Last card!” before you play, or you will draw two cards.")
    if view.legal[0].kind == "play" and not view.owed:
        tips["turn"] = lambda: weave(
            _("Be first to empty your hand. Play a bright card: {choices}."),
            choices=what_fits(view),
        )
    if view.legal == (DRAW,):
        tips["draw"] = lambda: _("None of your cards fits. Touch the stock to draw one.")
    if not view.owed and (wilds := [rank_of(move.card) for move in view.legal if move.suit]):
        tips["wild"] = lambda: weave(
            _("You hold {rank}: it is wild, and lets you choose the suit."), rank=a_rank(wilds[0])
        )
    return tips
