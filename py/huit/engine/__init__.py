"""The rules of the game and its record. Immutable values, standard library only."""
