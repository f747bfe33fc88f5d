"""What each piece of advice in the help is worth, on the same deals with it and without."""

import zlib
from collections.abc import Collection, Iterator, Mapping

from huit.cli.intervals import average
from huit.engine.match import Match, advance, new_match
from huit.engine.presets import CLASSIC
from huit.engine.round import legal_moves
from huit.engine.shuffle import MAX_DEAL, Generator
from huit.engine.view import view_of
from huit.features.help.strategy import GAINS, ROUNDS, Gain
from huit.players import classic
from tools.bench.arena.pupil import HABITS, choose
from tools.project import BuildError

SEAL = "a3d4d626"  # of the last full run

_SEED = 2028
_SHORT_RUN_DIVISOR = 10
_SEALED_ROUNDS = 60


def run(full: bool) -> None:
    """A short run plays the first rounds only, and so cannot check the help."""
    rounds = ROUNDS if full else ROUNDS // _SHORT_RUN_DIVISOR
    print(f"Points a round against one classic, {rounds:,} rounds, seed {_SEED}, 95% intervals")
    measured = measure(rounds)
    for habit, (points, margin) in measured.items():
        place = "in the help" if habit in GAINS else "left out"
        print(f"  {habit:<18}{points:+.2f} ± {margin:.2f}   {place}")
    kept = {habit: measured[habit] for habit in GAINS}
    if full and (kept != GAINS or seal(kept) != SEAL):
        raise BuildError(
            f"put the figures in features/help/strategy.py, and {seal(kept)} in bench/strategy.py."
        )


def seal(gains: Mapping[str, Gain]) -> str:
    """Binds figures to the first rounds of their run, so that a quick test sees either change."""
    first = [differences(index) for index in range(_SEALED_ROUNDS)]
    return f"{zlib.crc32(repr((ROUNDS, gains, first)).encode()):08x}"


def measure(rounds: int) -> dict[str, Gain]:
    played = [differences(index) for index in range(rounds)]
    found = {habit: average([(each[habit], 1) for each in played]) for habit in HABITS}
    return {
        habit: Gain(round(it.value, 2), round(it.high - it.value, 2)) for habit, it in found.items()
    }


def differences(index: int) -> dict[str, int]:
    """On one deal, the lead with each habit less the lead without, the help's others being kept."""
    *choices, end = course(*dealt(index), GAINS)
    seat, found = index % 2, {}
    views = [view_of(position, seat) for position in choices]
    made = [choose(view, GAINS) for view in views]
    for habit in HABITS:
        others = GAINS.keys() ^ {habit}
        # Both play the same round until they first disagree.
        steps = zip(choices, views, made, strict=True)
        fork = next((at for at, view, move in steps if choose(view, others) != move), end)
        *_, other_end = course(fork, seat, others)
        difference = lead(end, seat) - lead(other_end, seat)
        found[habit] = difference if habit in GAINS else -difference
    return found


def dealt(index: int) -> tuple[Match, int]:
    """A round and the pupil's seat, which plays first one time in two."""
    deal = Generator(_SEED, index).below(MAX_DEAL + 1)
    return new_match(CLASSIC, ("classic", "classic"), None, deal), index % 2


def course(match: Match, seat: int, habits: Collection[str]) -> Iterator[Match]:
    """Each position in which the pupil has a choice, and then the end."""
    while match.winner is None:
        move, *others = legal_moves(match.state)
        if others and match.state.turn == seat:
            yield match
            move = choose(view_of(match, seat), habits)
        elif others:
            move = classic.choose(view_of(match, match.state.turn))
        match, _events = advance(match, move)
    yield match


def lead(match: Match, seat: int) -> int:
    return match.scores[seat] - match.scores[1 - seat]
