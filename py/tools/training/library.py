"""The C code of `native/`, compiled on first use."""

import ctypes
import os
import shutil
import subprocess
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path

import numpy as np

from huit.engine.cards import SUITS, Card, rank_of, suit_of
from huit.engine.rules import ALL_RANKS, FIRST_COUNT, Rules, plain_ranks
from huit.engine.shuffle import may_start
from huit.players.expert.pack import Pack, pack_for
from huit.players.expert.stakes import terms
from tools.files import cached, digest
from tools.project import BuildError
from tools.training.perceptron import Array

_SOURCES = sorted(Path(__file__).with_name("native").iterdir())
_FLAGS = ("-std=gnu11", "-O2", "-march=native", "-flto", "-Wall", "-Wextra", "-shared", "-fPIC")
_MOST_CARDS = 54
_NO_LIMIT = 1000

# The fields of `Pack` in game.h.
_SETS = (
    *("everything", "wilds", "plain", "finishers", "drawers", "doublers", "attacks", "shields"),
    *("demands", "delays", "with_action"),
)
_OF_THE_PILE = ("stacks", "wild_cancels")
_TERMS = (
    *("free_draw", "wild_on_wild", "mixed_stacking", "draw_ends_turn", "play_after_penalty"),
    *("several", "runs", "skips_add_up", "starter_counts", "playing_on", "penalty_scoring"),
    *("countdown", "call", "catch", "call_penalty"),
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


def call(function: str, *arguments: Array | int) -> int:
    values = [it if isinstance(it, int) else ctypes.c_void_p(it.ctypes.data) for it in arguments]
    return int(library()[function](*values))


@cache  # C keeps its address
def packed(rules: Rules, players: int) -> Array:
    """The table's `Pack`, and in a countdown that of each count, as 64-bit words."""
    counts = range(FIRST_COUNT + 1 if rules.countdown else 1)
    return np.array([_words(pack_for(rules, count), players) for count in counts], np.int64)


def _words(pack: Pack, players: int) -> list[int]:
    rules, cards, roles = pack.rules, pack.cards, pack.roles
    starters = [it for it in cards if may_start(rules, it, rules.cards)]
    sets: list[Iterable[Card]] = [getattr(pack, name) for name in _SETS]
    sets += [pack.doing("skip"), pack.doing("reverse"), pack.doing("again")]
    sets += [pack.where(lambda it: it.passed_on), pack.where(lambda it: not it.names_suit)]
    # These two describe an attack on the pile, which was not wild for its player.
    sets += [[it for it in cards if getattr(rules.role(it), term)] for term in _OF_THE_PILE]
    sets += [starters, *(pack.in_suit[suit] for suit in (*SUITS, None))]
    sets += [pack.of_rank.get(rank, ()) for rank in ALL_RANKS]
    bits = {card: 1 << number for number, card in enumerate(cards)}
    kinds = {card: (rank_of(card), roles[card].effect) for card in cards}

    def mask(members: Iterable[Card]) -> int:
        return sum(map(bits.__getitem__, members))

    by_card: list[Callable[[Card], int]] = [
        lambda card: mask(pack.joiners(card)),
        lambda card: mask(it for it in cards if kinds[it] == kinds[card]),
        pack.points.__getitem__,
        lambda card: (*SUITS, None).index(suit_of(card)),
        lambda card: ALL_RANKS.index(rank_of(card)),
        lambda card: roles[card].attack,
        lambda card: roles[card].finish_draws,
    ]
    words = list(map(mask, sets))
    for value in by_card:
        words += [*map(value, cards), *[0] * (_MOST_CARDS - len(cards))]
    words += [players, rules.packs(players), rules.hand_size(players), rules.draws or _NO_LIMIT]
    words += [rules.direction, sum(1 << ALL_RANKS.index(rank) for rank in plain_ranks(rules))]
    words += [int(getattr(rules, name)) for name in _TERMS]
    features = terms(rules, players)
    return [*words, len(features), *features.ljust(constant("most_terms"), b"\0")]
