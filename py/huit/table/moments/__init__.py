"""The big moments of a match."""
