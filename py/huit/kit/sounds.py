"""What each sound is made of: brushes of noise for paper, soft mallet notes for events."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, TypeAlias, get_args

# Where one move makes several, the first of them here is the one heard.
Sound: TypeAlias = Literal[
    "deal",
    "blow",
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


def foremost(sounds: Iterable[Sound]) -> Sound:
    return min(sounds, key=get_args(Sound).index)


class Voice(NamedTuple):
    """One swell and decay. Times are in seconds from the start of the sound."""

    timbre: Literal["paper", "mallet"]
    start: float
    length: float
    level: float
    hertz: float  # a note's pitch, or the middle of the band of noise
    glide: float = 1.0  # what the frequency is multiplied by, over the voice's length
    rise: float = 0.006


def _hertz(note: str) -> float:
    """The pitch of a natural note such as `A4`."""
    semitones = "C D EF G A B".index(note[0]) + 12 * int(note[1])
    return float(440 * 2 ** ((semitones - 57) / 12))


def _tune(
    notes: str, *, gap: float, length: float, level: float, start: float = 0.0
) -> tuple[Voice, ...]:
    return tuple(
        Voice("mallet", start + place * gap, length, level, _hertz(note))
        for place, note in enumerate(notes.split())
    )


# Every tune is in C major, so that sounds which overlap agree. Little lies under 250 Hz, which a
# phone's speaker cannot play.
RECIPES: dict[Sound, tuple[Voice, ...]] = {
    "deal": (Voice("paper", 0, 0.09, 0.22, 3000, glide=0.7, rise=0.012),),
    "play": (
        Voice("paper", 0, 0.1, 0.42, 2000, glide=0.45),
        Voice("mallet", 0.004, 0.08, 0.1, 240, glide=0.6),
    ),
    "draw": (Voice("paper", 0, 0.24, 0.2, 1300, glide=2.6, rise=0.07),),
    "shuffle": (
        *(Voice("paper", 0.045 * n, 0.08, 0.2, 2000 + 170 * n + 500 * (n % 2)) for n in range(8)),
        Voice("paper", 0.38, 0.3, 0.22, 2400, glide=0.45, rise=0.07),
    ),
    "wild": _tune("G5 C6 E6 G6", gap=0.055, length=0.6, level=0.07),
    "attack": (
        *_tune("A4 E4", gap=0.1, length=0.3, level=0.15),
        Voice("paper", 0.1, 0.14, 0.3, 900, glide=0.6),
    ),
    "blow": (
        Voice("mallet", 0, 0.3, 0.2, _hertz("G4"), glide=0.6),
        Voice("paper", 0, 0.16, 0.4, 700, glide=0.5),
        *(Voice("paper", 0.14 + 0.11 * n, 0.14, 0.2, 1300, glide=2.2, rise=0.03) for n in range(2)),
    ),
    "skip": (
        Voice("mallet", 0, 0.16, 0.11, _hertz("E5"), glide=1.3),
        Voice("mallet", 0.13, 0.28, 0.11, _hertz("G4")),
    ),
    "reverse": _tune("C5 E5 G5 E5 C5", gap=0.06, length=0.24, level=0.085),
    "call": _tune("G5 C6", gap=0.11, length=0.55, level=0.12),
    # Two knuckles on the table, as players do.
    "pass": tuple(Voice("mallet", start, 0.1, 0.15, 300, glide=0.7) for start in (0, 0.13)),
    "refuse": _tune("D4 C4", gap=0.09, length=0.18, level=0.12),
    "turn": _tune("E5", gap=0, length=0.45, level=0.055),
    "round-won": _tune("C5 E5 G5 C6", gap=0.1, length=0.9, level=0.11),
    "round-lost": _tune("E5 C5 A4", gap=0.16, length=0.7, level=0.09),
    "match-won": (
        *_tune("G4 C5 E5 G5", gap=0.12, length=0.55, level=0.12),
        *_tune("E5 G5", gap=0.13, length=0.45, level=0.11, start=0.6),
        *_tune("C4 E5 G5 C6", gap=0.025, length=2.0, level=0.085, start=0.88),
    ),
    "match-lost": (
        *_tune("E5 D5 C5", gap=0.22, length=0.7, level=0.09),
        *_tune("E4 A4", gap=0.03, length=1.5, level=0.075, start=0.7),
    ),
}
