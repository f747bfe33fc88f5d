"""The computer players. Each turns a seat's view into a move."""

from typing import Final

SURE: Final = 10_000  # a chance is out of this
