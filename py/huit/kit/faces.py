"""The faces that people choose among, and the animals of the computer players."""

from collections.abc import Iterable, Sequence

from dom import Node, h
from huit.kit.characters import CHARACTERS, FAMILIES, VISITORS
from huit.kit.language import _

# Records name these, so one that is released stays.
FACES = (
    "fox",
    "panda",
    "cat",
    "dog",
    "rabbit",
    "frog",
    "lion",
    "unicorn",
    "koala",
    "penguin",
    "monkey",
    "pig",
)
WON_FACES = ("beaver", "hedgehog", "bison", "horse")  # on the journey
# A computer's face is its level, which gives its colour, and its animal. No person's face holds
# an underscore, so a later release's "dragon" is not taken for the expert's.
ANIMALS = {level: [f"{level}_{it}" for it in family] for level, family in FAMILIES.items()}
PORTRAITS = (*FACES, *WON_FACES, *CHARACTERS)
_WORN = {*FACES, *WON_FACES, *(f"{level}_{it}" for level in FAMILIES for it in CHARACTERS)}


def _shown(face: str) -> str:
    """A later release's face is kept as it is, and only drawn as the first."""
    return face if face in FACES or face in WON_FACES else FACES[0]


def wearable(won: Iterable[str], worn: str) -> list[str]:
    """The faces to choose among. One that was won elsewhere stays while it is worn."""
    return list(dict.fromkeys([*FACES, *won, _shown(worn)]))


def face_name(face: str) -> str:
    return {
        "fox": _("Fox"),
        "panda": _("Panda"),
        "cat": _("Cat"),
        "dog": _("Dog"),
        "rabbit": _("Rabbit"),
        "frog": _("Frog"),
        "lion": _("Lion"),
        "unicorn": _("Unicorn"),
        "koala": _("Koala"),
        "penguin": _("Penguin"),
        "monkey": _("Monkey"),
        "pig": _("Pig"),
        "beaver": _("Beaver"),
        "hedgehog": _("Hedgehog"),
        "bison": _("Bison"),
        "horse": _("Horse"),
    }[_shown(face)]


def portrait(face: str) -> Node:
    """Decoration: a name stands beside it."""
    drawn = face if face in _WORN else FACES[0]
    return h("span.portrait", data={"portrait": drawn}, aria_hidden=True)


def animals_at(players: Sequence[str], chosen: Sequence[str] = ()) -> dict[int, str]:
    """The computers' faces by seat. No two are alike, unless they fill all eight seats.

    `chosen` may give some seats their animal.
    """
    given = {seat: it for seat, it in enumerate(chosen) if it in CHARACTERS}
    left = [it for it in CHARACTERS if it not in given.values()]
    faces = {}
    for seat, level in enumerate(players):
        if level in FAMILIES:
            usual = (it for it in (*FAMILIES[level], *VISITORS) if it in left)
            animal = given.get(seat) or next(usual, VISITORS[0])
            left = [it for it in left if it != animal]
            faces[seat] = f"{level}_{animal}"
    return faces
