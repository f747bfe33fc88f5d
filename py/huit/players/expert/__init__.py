"""The expert: infers the hidden cards, ranks its moves by a network, plays out close calls."""
