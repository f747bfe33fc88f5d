"""The table's keys. They work only while the table has the focus."""

from typing import Literal, TypeAlias

from dom import Child, h
from huit.kit.language import _

Command: TypeAlias = Literal[
    "draw",
    "pass",
    "take",
    "call",
    "lay",
    "catch",
    "hint",
    "undo",
    "hurry",
    "pile",
    "hand",
    "opponents",
    "scores",
    "history",
    "keys",
]


def _shortcuts() -> dict[str, tuple[Command, str]]:
    return {
        "d": ("draw", _("Draw a card")),
        "p": ("pass", _("Pass, or wait out a skip")),
        "t": ("take", _("Take the cards owed")),
        "c": ("call", _("Call “Last card!”")),
        "x": ("catch", _("Say “Catch!”")),
        "v": ("lay", _("Lay the cards chosen")),
        "i": ("hint", _("Ask for a hint")),
        "z": ("undo", _("Undo my move")),
        "f": ("hurry", _("Hurry the computers")),
        "l": ("pile", _("Say the top card and the suit to follow")),
        "m": ("hand", _("Say my hand")),
        "o": ("opponents", _("Say how many cards the opponents hold")),
        "s": ("scores", _("Say the scores")),
        "h": ("history", _("Open the round’s history")),
        "?": ("keys", _("List the keys")),
    }


def command_for(key: str, code: str) -> Command | None:
    """On a keyboard with no Latin letters, a key stands for the letter that has its place."""
    if key == "Process" or not key.isascii():
        key = code.removeprefix("Key")
    found = _shortcuts().get(key.lower())
    return found[0] if found else None


def key_list() -> Child:
    rows = [
        (["←", "→"], _("Move through the hand")),
        ([_("Enter")], _("Play the card")),
        (["1", "2", "3", "4"], _("Ask for clubs, diamonds, hearts or spades")),
        ([_("Esc")], _("Cancel, or close a dialog")),
        *(([key.upper()], meaning) for key, (_command, meaning) in _shortcuts().items()),
    ]
    return h(
        "dl.keys",
        [h("div", h("dt", [h("kbd", key) for key in keys]), h("dd", text)) for keys, text in rows],
    )
