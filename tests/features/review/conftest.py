import pytest

from huit.players import analysis


@pytest.fixture
def expert(monkeypatch):
    """Stands in for the expert. It notes each view, and finds the costs put in `costs`."""

    class Expert:
        def __init__(self):
            self.views, self.costs = [], []

        def second_guess(self, view, played):
            yield 0.5
            self.views.append(view)
            better = next(move for move in view.legal if move != played)
            cost = self.costs.pop(0) if self.costs else None
            return cost and analysis.Critique(better, cost)

    stand_in = Expert()
    monkeypatch.setattr(analysis, "second_guess", stand_in.second_guess)
    return stand_in
