import pytest

from huit.players import SURE, analysis


@pytest.fixture
def expert(monkeypatch):
    """Stands in for the expert, and notes the view of each choice that it weighs.

    Each takes its cost, in points, from `costs`. Once those have run out it costs nothing.
    """

    class Expert:
        def __init__(self):
            self.views, self.costs = [], []

        def weigh(self, view, played):
            yield 0.5
            self.views.append(view)
            cost = round(analysis.POINT * self.costs.pop(0)) if self.costs else 0
            other = next((move for move in view.moves if move != played), played)
            return analysis.Weight(other if cost else played, SURE * 6 // 10, cost)

    stand_in = Expert()
    monkeypatch.setattr(analysis, "weigh", stand_in.weigh)
    return stand_in
