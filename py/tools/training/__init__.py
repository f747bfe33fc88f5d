"""Learning the expert's weights by playing. See docs/players.md."""
