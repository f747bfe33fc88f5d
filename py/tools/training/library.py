"""The C code of `native/`, compiled on first use."""

import ctypes
import os
import shutil
import subprocess
from functools import cache
from pathlib import Path

from huit.players.expert.deck import Deck
from tools.files import cached, digest
from tools.project import BuildError

_SOURCES = sorted(Path(__file__).with_name("native").iterdir())
_FLAGS = ("-std=gnu11", "-O2", "-march=native", "-flto", "-Wall", "-Wextra", "-shared", "-fPIC")
_MOST_CARDS = 54

# The fields of `Deck` in game.h.
_MASKS = (
    *("everything", "plain", "wilds", "finishers", "attacks", "skips", "reverses", "agains"),
    *("shields", "passed_on", "doublers", "stackers", "cancellable", "with_action"),
)
_BY_CARD = ("same_rank", "joiners", "costlier", "points", "suit", "attack")
_TERMS = (
    *("free_draw", "wild_on_wild", "mixed_stacking", "draw_ends_turn", "play_after_penalty"),
    *("several", "penalty_scoring"),
)


@cache
def library() -> ctypes.CDLL:
    compiler = shutil.which(os.environ.get("CC", "cc"))
    if not compiler:
        raise BuildError("training needs a C compiler: install GCC or Clang, or name it in CC.")

    def compile_into(folder: Path) -> None:
        units = [path for path in _SOURCES if path.suffix == ".c"]
        if subprocess.call([compiler, *_FLAGS, *units, "-o", folder / "native.so"]):
            raise BuildError("the trainer's C code did not compile.")

    folder = cached("training", digest(*_SOURCES, *_FLAGS, compiler), compile_into)
    return ctypes.CDLL(str(folder / "native.so"))


def constant(name: str) -> int:
    return ctypes.c_int.in_dll(library(), name).value


def packed(deck: Deck) -> list[int]:
    """The deck as the 64-bit words of its C structure."""
    words = [getattr(deck, name) for name in _MASKS] + deck.in_suit
    for name in _BY_CARD:
        words += getattr(deck, name) + [0] * (_MOST_CARDS - len(deck.names))
    return [*words, deck.draws, *(int(getattr(deck.rules, name)) for name in _TERMS)]
