"""Matches played and won by the people who share the device."""
