"""The expert: infers the hidden cards, and plays the move that its network ranks first."""
