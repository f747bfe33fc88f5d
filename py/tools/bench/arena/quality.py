"""The review's figure for a match: how it ranks the levels, and how little it follows luck."""

import math
from collections.abc import Sequence
from statistics import correlation, stdev
from typing import NamedTuple

from huit.cli.intervals import Estimate, average, plain
from huit.cli.tournament import play_to_the_end
from huit.engine.length import DEFAULT_TARGET
from huit.engine.match import Player, new_match
from huit.engine.presets import CLASSIC
from huit.engine.shuffle import MAX_DEAL, Generator
from huit.features.review.study import Study
from huit.features.statistics.result import result_of
from huit.play.result import match_result
from huit.players.work import finish

LEVELS: tuple[Player, ...] = ("random", "easy", "classic", "expert")
_SEED = 2027
_Z = 1.959964
_ROW = "{:<9}{:>7}  {:<27}{:<8}{:<24}{}"


class Graded(NamedTuple):
    figure: int
    margin: int  # the player's score, less the opponent's
    eights: float  # those dealt to the player in a round, less the opponent's: luck alone


def run(full: bool) -> None:
    matches = 600 if full else 200
    print(f"Matches to {DEFAULT_TARGET} against one classic, seed {_SEED}, with 95% intervals")
    print(_ROW.format("player", "matches", "figure", "spread", "r with margin", "r with eights"))
    for level in LEVELS:
        graded = grades(level, matches // 10 if level == "expert" else matches)  # its own judge
        figures, *results = zip(*graded, strict=True)
        figure, spread = plain(mean_figure(graded)), f"{stdev(figures):.1f}"
        luck = (_followed(figures, it) for it in results)
        print(_ROW.format(level, len(graded), figure, spread, *luck), flush=True)


def grades(level: Player, matches: int) -> list[Graded]:
    """The level changes seat at each deal. A match with too few choices gets no figure."""
    found = []
    for index in range(matches):
        deal, turn = Generator(_SEED, index).below(MAX_DEAL + 1), -1 if index % 2 else 1
        seats: tuple[Player, ...] = (level, "classic")
        as_person: tuple[Player, ...] = ("human", "classic")
        match = play_to_the_end(new_match(CLASSIC, seats[::turn], DEFAULT_TARGET, deal))
        match = match._replace(seats=as_person[::turn])
        (account,) = finish(Study(match).of(range(len(match.rounds)))).values()
        if (figure := account.figure) is not None:
            own, other = result_of(match, 0).eights
            found.append(
                Graded(figure, match_result(match).margin, (own - other) / len(match.rounds))
            )
    return found


def mean_figure(graded: Sequence[Graded]) -> Estimate:
    return average([(it.figure, 1) for it in graded])


def _followed(figures: Sequence[int], others: Sequence[float]) -> str:
    """Pearson's correlation, with Fisher's interval."""
    if len(set(figures)) == 1:
        return "none: it never varies"
    r, error = correlation(figures, others), _Z / math.sqrt(len(figures) - 3)
    return plain(Estimate(r, *(math.tanh(math.atanh(r) + side) for side in (-error, error))))
