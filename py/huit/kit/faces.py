"""The faces that people choose among. Records name them, so one that is released stays."""

from dom import Node, h
from huit.kit.language import _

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
    return h("span.portrait", data={"portrait": _shown(face)}, aria_hidden=True)
