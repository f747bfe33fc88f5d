"""The screen on which a match ends."""
