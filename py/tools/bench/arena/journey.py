"""How hard and how long each stage of the journey is: the figures of docs/journey.md."""

from typing import NamedTuple

from huit.cli.intervals import percent, share
from huit.engine.match import Match, Player, advance, new_match, next_round
from huit.engine.shuffle import MAX_DEAL, Generator
from huit.engine.view import view_of
from huit.features.journey.goals import is_met
from huit.features.journey.stages import STAGES, Stage
from huit.play.scene import PACES
from huit.players.thinking import think
from huit.players.work import finish

_SEED = 26  # the stages were tuned on another
_TRIES, _FEW_TRIES = 1000, 200
_PACE = PACES["normal"]
# Seconds that the person takes, beyond the animations. They are assumed, not measured.
_CHOOSING = 3  # for a move that is one of several
_OBEYING = 1.5  # for the only one, which is most often a draw
_READING = 10  # for each round


class Try(NamedTuple):
    is_won: bool
    is_goal_met: bool
    minutes: float


def run(full: bool) -> None:
    count = _TRIES if full else _FEW_TRIES
    print(f"{count} tries a row, seed {_SEED}, with 95% intervals")
    thinking = f"{_CHOOSING} s a choice, {_OBEYING} s a forced move and {_READING} s a round"
    print(f"Minutes at normal speed, with {thinking}")
    print(
        "Goals: random wins the first in 65%, classic the last in 25 to 40%, none over 10 minutes"
    )
    print(f"{'stage':<13}{'player':<9}{'won':<23}{'second goal':<23}  mean   95%   99%  over 10")
    rows: list[tuple[Stage, Player]] = [(STAGES[0], "random"), *((it, "classic") for it in STAGES)]
    for stage, player in rows:
        print(f"{stage.number:>2} {stage.key:<10}{player:<9}", end="")
        print(summary(tries(stage, player, count, _SEED)), flush=True)


def summary(played: list[Try]) -> str:
    won = percent(share([(it.is_won, 1) for it in played]))
    met = percent(share([(it.is_goal_met, 1) for it in played]))
    minutes = sorted(it.minutes for it in played)
    times = [sum(minutes) / len(minutes), *(minutes[len(minutes) * n // 100] for n in (95, 99))]
    too_long = sum(it > 10 for it in minutes)
    return f"{won:<23}{met:<23}{''.join(f'{it:6.1f}' for it in times)}{too_long:>9}"


def tries(stage: Stage, player: Player, count: int, seed: int) -> list[Try]:
    """With that player in the person's seat, which never rotates."""
    deals = (Generator(seed, index).below(MAX_DEAL + 1) for index in range(count))
    seats = (player, *stage.seats[1:])
    return [_played(stage, new_match(stage.rules, seats, stage.target, deal)) for deal in deals]


def _played(stage: Stage, match: Match) -> Try:
    seconds = 0.0
    while match.winner is None:
        if match.state.outcome:
            match = next_round(match)
        log, seat = match.rounds[-1], match.state.turn
        if not log.moves:
            seconds += _READING + _PACE.showing(log.events, sum(map(len, log.state.hands)))
        view = view_of(match, seat)
        match, events = advance(match, finish(think(match.seats[seat], view)))
        thinking = _CHOOSING if len(view.legal) > 1 else _OBEYING
        # A computer's pause is counted from when the card before it set off.
        seconds += _PACE.pause - _PACE.travel if seat else thinking
        seconds += _PACE.showing(events, 0)
    return Try(match.winner == 0, is_met(stage.goal, match, 0), seconds / 60)
