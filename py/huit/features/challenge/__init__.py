"""Links that give a friend the same cards, and a result to beat."""
