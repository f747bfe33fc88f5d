import pytest

from huit.players import analysis


@pytest.fixture
def expert(monkeypatch):
    """Stands in for the expert, to which every choice looks doubtful at a glance.

    It notes the view of each that it tries, and finds the costs put in `costs`.
    """

    class Expert:
        def __init__(self):
            self.views, self.costs, self.gaps = [], [], []
            self.glances = 0

        def gap(self, _view, _played):
            yield 0.5
            self.glances += 1
            return self.gaps.pop(0) if self.gaps else analysis.CLOSE

        def second_guess(self, view, played):
            yield 0.5
            self.views.append(view)
            better = next(move for move in view.legal if move != played)
            cost = self.costs.pop(0) if self.costs else None
            return cost and analysis.Critique(better, cost)

    stand_in = Expert()
    monkeypatch.setattr(analysis, "gap", stand_in.gap)
    monkeypatch.setattr(analysis, "second_guess", stand_in.second_guess)
    return stand_in
