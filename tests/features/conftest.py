import pytest

from huit.features.statistics import ledger


@pytest.fixture
def early_folding(monkeypatch):
    """Two finished matches stay whole, so that a handful reach the totals."""
    monkeypatch.setattr(ledger, "LIMITS", ledger.Limits(finished=2, abandoned=2))
