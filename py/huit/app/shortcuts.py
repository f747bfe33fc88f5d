"""The table's keys. They work only while the table has the focus."""

from typing import NamedTuple

from huit.app.i18n import _
from huit.app.markup import Child, h


class Shortcut(NamedTuple):
    key: str
    action: str  # a function of huit.web
    meaning: str


def shortcuts() -> list[Shortcut]:
    return [
        Shortcut("d", "controls.draw", _("Draw a card")),
        Shortcut("p", "controls.pass_turn", _("Pass")),
        Shortcut("t", "controls.take", _("Take the cards owed")),
        Shortcut("c", "controls.call", _("Call “Last card!”")),
        Shortcut("i", "controls.hint", _("Ask for a hint")),
        Shortcut("z", "controls.undo", _("Undo my move")),
        Shortcut("l", "readouts.pile", _("Say the top card and the suit to follow")),
        Shortcut("m", "readouts.hand", _("Say my hand")),
        Shortcut("o", "readouts.opponents", _("Say how many cards the opponents hold")),
        Shortcut("s", "readouts.scores", _("Say the scores")),
        Shortcut("h", "panels.history.show", _("Open the round’s history")),
        Shortcut("?", "panels.keys.show", _("List the keys")),
    ]


def key_list() -> Child:
    rows = [
        (["←", "→"], _("Move through the hand")),
        ([_("Enter")], _("Play the card")),
        (["1", "2", "3", "4"], _("Ask for clubs, diamonds, hearts or spades")),
        ([_("Esc")], _("Cancel, or close a dialog")),
        *(([shortcut.key.upper()], shortcut.meaning) for shortcut in shortcuts()),
    ]
    return h(
        "dl.keys",
        [h("div", h("dt", [h("kbd", key) for key in keys]), h("dd", text)) for keys, text in rows],
    )
