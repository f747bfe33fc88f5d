"""How the scores went in the rounds that may be reviewed."""

from huit.engine.match import Match
from huit.engine.rules import FIRST_COUNT
from huit.features.review.marks import standings
from huit.kit.score_chart import Course
from huit.play.result import figures_of

_MOST_POINTS = 60  # on a line of the chart


def course_of(match: Match) -> Course:
    """Round by round. A countdown, which has only one, goes from one step down to the next."""
    scoring, after = match.scoring, standings(match, len(match.outcomes))
    if match.rules.countdown:
        return Course(scoring, _steps(match), after[-1].wins, FIRST_COUNT, match.winner)
    stride = len(after) // _MOST_POINTS + 1
    totals = [scoring.figures(it) for it in (*after[:-1:stride], after[-1])]
    return Course(scoring, totals, after[-1].wins, scoring.goal(match.target), match.winner)


def _steps(match: Match) -> list[tuple[int, ...]]:
    made = [0] * len(match.seats)
    totals = [tuple(made)]
    for event in match.rounds[0].events:
        if event.kind == "step-down":
            made[event.seat] += 1
            totals.append(tuple(made))
    return [*totals, figures_of(match)] if match.state.outcome else totals
