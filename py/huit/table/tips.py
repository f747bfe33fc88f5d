"""A few tips for a first game, each given once, at the moment when it applies."""

from functools import partial

from dom import Child, weave
from huit.engine.moves import DRAW
from huit.engine.view import View
from huit.kit.house_rules.entries import Tip
from huit.kit.house_rules.game_terms import TERMS
from huit.kit.language import Wording, _
from huit.kit.storage import Store
from huit.table.guidance import what_fits

KEY = "tips"


def _turn_tip(view: View) -> Child:
    if view.legal[0].kind != "play" or view.owed or view.skip_pending:
        return None
    text = _("Be first to empty your hand. Play a bright card: {choices}.")
    return weave(text, choices=what_fits(view))


def _draw_tip(view: View) -> str | None:
    text = _("None of your cards fits. Touch the stock to draw one.")
    return text if view.legal[0] == DRAW else None


_TIPS = [
    Tip("turn", 50, _turn_tip),
    Tip("draw", 60, _draw_tip),
    *(it.tip for it in TERMS if it.tip),
]


def next_tip(store: Store, view: View) -> Wording | None:
    """The first tip that applies to the person's turn and is new to them. It is then spent."""
    given = (store.get(KEY) or "").split()
    for tip in sorted(_TIPS, key=lambda tip: tip.order):
        if tip.key not in given and tip.words(view):
            store.set(KEY, " ".join([*given, tip.key]))
            return partial(tip.words, view)
    return None
