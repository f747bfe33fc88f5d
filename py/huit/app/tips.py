"""A few tips for a first game, each given once, at the moment when it applies."""

from huit.app.i18n import _
from huit.app.markup import Child, weave
from huit.app.storage import Store
from huit.app.words.guidance import what_fits
from huit.app.words.names import a_rank
from huit.engine.cards import rank_of
from huit.engine.moves import DRAW, Move
from huit.engine.round import Round

KEY = "tips"


def next_tip(store: Store, state: Round, legal: tuple[Move, ...]) -> Child:
    """The first tip that applies to the person's turn and is new to them. It is then spent."""
    given = (store.get(KEY) or "").split()
    for name in _applicable(state, legal):
        if name not in given:
            store.set(KEY, " ".join([*given, name]))
            return _wording(name, state, legal)
    return None


def _applicable(state: Round, legal: tuple[Move, ...]) -> list[str]:
    conditions = {
        "call": any(move.call for move in legal),
        "turn": legal[0].kind == "play" and not state.owed,
        "draw": legal == (DRAW,),
        "wild": any(move.suit for move in legal) and not state.owed,
    }
    return [name for name, applies in conditions.items() if applies]


def _wording(name: str, state: Round, legal: tuple[Move, ...]) -> Child:
    match name:
        case "call":
            return _("Press “Last card!” before you play, or you will draw two cards.")
        case "turn":
            template = _("Be first to empty your hand. Play a bright card: {choices}.")
            return weave(template, choices=what_fits(state))
        case "draw":
            return _("None of your cards fits. Touch the stock to draw one.")
    wild = next(move.card for move in legal if move.suit)
    template = _("You hold {rank}: it is wild, and lets you choose the suit.")
    return template.format(rank=a_rank(rank_of(wild)))
