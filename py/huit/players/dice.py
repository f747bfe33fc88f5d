"""Chance for the computer players: a position always rolls the same numbers, on any device."""

from huit.engine.shuffle import Generator
from huit.engine.view import View

_MODULUS = 2**31 - 1
_MULTIPLIER = 48271


class Dice:
    """The Park-Miller generator: too plain to deal with, but several times faster to roll."""

    def __init__(self, seed: int) -> None:
        self._state = seed % (_MODULUS - 1) + 1

    def below(self, bound: int) -> int:
        self._state = state = self._state * _MULTIPLIER % _MODULUS
        return state * bound // _MODULUS


def dice_for(view: View, purpose: str) -> Dice:
    """Dice seeded by what the seat sees. Each purpose gets rolls of its own."""
    seen = " ".join((purpose, *sorted(view.hand), *view.pile)).encode()
    digest = int.from_bytes(seen, "big") % (2**61 - 1)
    return Dice(Generator(digest, len(view.history), *view.counts, *view.scores).next_word())
