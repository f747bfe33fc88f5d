"""Huit américain: Crazy Eights against the computer."""
