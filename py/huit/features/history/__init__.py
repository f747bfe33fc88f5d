"""The round so far, in words."""
