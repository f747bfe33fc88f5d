"""Where each seat stands, in figures and in words."""

from collections.abc import Sequence

from huit.engine.view import View
from huit.kit.house_rules.scorings import words_of
from huit.kit.names import figure


def of_seat(view: View, seat: int) -> str:
    words = words_of(view.scoring)
    return words.figure(words.shown(view, seat))


def spoken(view: View, names: Sequence[str]) -> str:
    return " ".join(figure(name, of_seat(view, seat)) for seat, name in enumerate(names))


def shown(view: View, seat: int) -> int:
    return words_of(view.scoring).shown(view, seat)
