import pytest

from huit.features.daily import deal
from huit.play.result import Result


@pytest.fixture
def expert_wins_24(monkeypatch):
    """Spares the seconds that the expert takes over a round."""

    def expert_result(_day):
        yield 0.5
        return Result(24, 0)

    monkeypatch.setattr(deal, "expert_result", expert_result)
