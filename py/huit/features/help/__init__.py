"""How to play, and the list of keys."""
