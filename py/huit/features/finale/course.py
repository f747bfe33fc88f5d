"""How the scores of a finished match went."""

from operator import add

from huit.engine.scoring import Standing, scoring_of
from huit.kit.score_chart import Course
from huit.play.sight import Sight
from huit.table.outcome import victor


def course_of(sight: Sight, *, is_whole: bool) -> Course:
    """Unless the match `is_whole`, only its last round was played here."""
    view, endings = sight.view, sight.endings if is_whole else sight.endings[-1:]
    target = view.target if is_whole else None
    scoring, standing = scoring_of(view.rules, target), Standing.level(len(sight.players))
    totals = [standing.scores]
    for ending in endings:
        standing = Standing(
            tuple(map(add, standing.scores, ending.scored)),
            tuple(won + (n == ending.winner) for n, won in enumerate(standing.wins)),
            view.standing.steps,
        )
        totals.append(scoring.figures(standing))
    return Course(scoring, totals, standing.wins, scoring.goal(target), victor(sight))
