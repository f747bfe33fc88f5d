"""The expert's work, which is counted and never timed."""

from huit.engine.legal import has_choice
from huit.engine.view import view_of
from huit.features.review.steps import positions
from huit.features.review.study import FEWEST_CHOICES, Study
from huit.players.work import finish
from tests.features.review.played import carelessly_played
from tests.positions import dealt


def test_every_choice_is_weighed_once_for_its_round_and_its_match(expert):
    match = carelessly_played()
    study, rounds = Study(match), range(len(match.rounds))
    for scope in (range(1), rounds, range(1, 2)):
        finish(study.of(scope))
    reached = (it for index in rounds for it in positions(match, index)[:-1])
    choices = [it for it in reached if it.state.turn == 0 and has_choice(it.state)]
    assert expert.views == [view_of(position, 0) for position in choices]


def test_an_abandoned_round_ends_on_its_last_choice_and_too_few_get_no_figure(expert):
    expert.costs = [7]
    match = dealt(["9D 8H 2C", "KS QS JS"], "5D", moves="8H:S")
    account = finish(Study(match).of(range(1)))[0]
    assert len(account.choices) < FEWEST_CHOICES
    assert (account.figure, account.lost, account.line[-1].left) == (None, 7, 5300)
