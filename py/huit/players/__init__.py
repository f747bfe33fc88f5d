"""The computer players. Each turns a seat's view into a move."""
