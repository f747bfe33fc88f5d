"""The list of the matches put aside."""
