"""The faces that people choose among, and the animals of the computer players."""

from collections.abc import Sequence
from itertools import chain, cycle

from dom import Node, h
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
# By level. The first stands for the level.
_FAMILIES = {
    "gentle": ("ladybird", "snail", "turtle"),
    "easy": ("chick", "cow", "duck"),
    "classic": ("bear", "raccoon", "hamster"),
    "expert": ("owl", "tiger", "dragon"),
}
# For a big table's computers whose family has run out. They wear the colour of their level.
_VISITORS = ("parrot", "fish", "octopus", "crab")
# No person's face holds an underscore, so a later release's "dragon" is not taken for the expert's.
ANIMALS = {level: [f"{level}_{it}" for it in family] for level, family in _FAMILIES.items()}
PORTRAITS = (*FACES, *(animal for family in ANIMALS.values() for animal in family), *_VISITORS)
_WORN = {*FACES, *(f"{level}_{it}" for level, own in _FAMILIES.items() for it in own + _VISITORS)}


def _shown(face: str) -> str:
    """A later release's face is kept as it is, and only drawn as the first."""
    return face if face in FACES else FACES[0]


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
    }[_shown(face)]


def portrait(face: str) -> Node:
    """Decoration: a name stands beside it."""
    drawn = face if face in _WORN else FACES[0]
    return h("span.portrait", data={"portrait": drawn}, aria_hidden=True)


def animals_at(players: Sequence[str]) -> dict[int, str]:
    """By seat. No two computers are alike, unless they fill all eight seats."""
    visitors = cycle(_VISITORS)
    left = {level: chain(family, visitors) for level, family in _FAMILIES.items()}
    return {seat: f"{it}_{next(left[it])}" for seat, it in enumerate(players) if it in left}
