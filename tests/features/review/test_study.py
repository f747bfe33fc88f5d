"""The ceiling on the expert's work, which is counted and never timed."""

import pytest

from huit.engine.view import view_of
from huit.features.review import study
from huit.features.review.steps import positions
from huit.players.analysis import CLOSE
from huit.players.work import finish
from tests.features.review.played import carelessly_played


def studied(match, verdicts=None):
    rounds = range(len(match.rounds))
    return finish(study.study(match, rounds, {} if verdicts is None else verdicts))


def test_only_the_widest_gaps_are_tried_and_a_close_call_never(expert):
    match = carelessly_played()
    expert.gaps = [n * CLOSE for n in (1, 9, 2, 8, 3, 7, 4, 6, 5)] + [CLOSE - 1] * 500
    studied(match)
    views = [
        view_of(position, 0)
        for index in range(len(match.rounds))
        for position in positions(match, index)
    ]
    choices = [view for view in views if len(view.legal) > 1]
    assert expert.views == [choices[n] for n in (1, 3, 5, 7, 8, 6)]
    expert.views, expert.gaps = [], [CLOSE - 1] * 500
    studied(match)
    assert not expert.views


def test_a_choice_is_tried_once_for_its_round_and_its_match(expert):
    verdicts = {}
    studied(carelessly_played(), verdicts)
    finish(study.study(carelessly_played(), range(1), verdicts))
    assert len(expert.views) == len(verdicts)


@pytest.mark.parametrize("preset", ["classic", "countdown"])
def test_ten_thousand_rounds_cost_no_more_than_the_ceiling(expert, monkeypatch, preset):
    match, moves, advance = carelessly_played(preset, seats=("human", "human")), [], study.advance

    def counted(position, move):
        moves.append(len(position.rounds))
        return advance(position, move)

    monkeypatch.setattr(study, "advance", counted)
    findings = studied(match._replace(rounds=match.rounds[:1] * 10_000, target=100_000))
    assert findings.quality.keys() == {0, 1}
    assert len(expert.views) == 8
    assert expert.glances <= study.MOST_GLANCES
    assert len(moves) <= study.MOST_MOVES
    assert set(moves) == {1}


def test_a_round_too_long_to_sift_whole_is_sampled_from_end_to_end(expert, monkeypatch):
    match = carelessly_played("countdown")
    (log,) = match.rounds
    monkeypatch.setattr(study, "MOST_EVENTS", 6 * len(log.events))
    studied(match)
    assert expert.glances == 6
    assert len(expert.views[0].history) < len(log.events) / 4
    assert len(expert.views[-1].history) > len(log.events) / 2
