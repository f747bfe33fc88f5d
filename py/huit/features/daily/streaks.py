"""Moved."""

from huit.features.daily.results import streak

__all__ = ["streak"]
