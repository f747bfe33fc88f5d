"""The table's keys. They work only while the table has the focus."""

from collections.abc import Mapping
from typing import Literal, TypeAlias

from dom import Child, h
from huit.engine.cards import SUITS, Rank
from huit.engine.rules import Rules, plain_ranks
from huit.kit.card_names import rank_index
from huit.kit.language import _

SUIT_KEYS = {str(number): suit for number, suit in enumerate(SUITS, start=1)}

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


def rank_keys(rules: Rules) -> dict[str, Rank]:
    """For each rank that may be demanded, what its cards show: of the 10, the 0."""
    return {rank_index(rank)[-1]: rank for rank in plain_ranks(rules)}


def command_for(key: str, code: str) -> Command | None:
    found = _shortcuts().get(_letter(key, code).lower())
    return found[0] if found else None


def choice_for(key: str, code: str, choices: Mapping[str, str]) -> str | None:
    """On a French keyboard the digits need Shift, so it goes by the key's place too."""
    return choices.get(_letter(key, code).upper()) or choices.get(code.removeprefix("Digit"))


def _letter(key: str, code: str) -> str:
    """On a keyboard with no Latin letters, a key stands for the letter that has its place."""
    return code.removeprefix("Key") if key == "Process" or not key.isascii() else key


def key_list(*, allows_help: bool = True) -> Child:
    left_out = () if allows_help else ("hint", "undo")
    rows = [
        (["←", "→"], _("Move through the hand")),
        ([_("Enter")], _("Play the card")),
        ([*SUIT_KEYS], _("Ask for clubs, diamonds, hearts or spades")),
        (["5", rank_index("Q")], _("Demand a rank by its figure or letter (0 for the 10)")),
        ([_("Esc")], _("Cancel, or close a dialog")),
        *(([key.upper()], text) for key, (it, text) in _shortcuts().items() if it not in left_out),
    ]
    return h(
        "dl.keys",
        [h("div", h("dt", [h("kbd", key) for key in keys]), h("dd", text)) for keys, text in rows],
    )
