"""The sounds by name. `huit.table.score` says what each is made of."""

from typing import Literal, TypeAlias

# Where one move makes several, the first of them here is the one heard.
Sound: TypeAlias = Literal[
    "deal",
    "shuffle",
    "refuse",
    "attack",
    "call",
    "skip",
    "reverse",
    "wild",
    "play",
    "draw",
    "pass",
    "turn",
    "round-won",
    "round-lost",
    "match-won",
    "match-lost",
]
