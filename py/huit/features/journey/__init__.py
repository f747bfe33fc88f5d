"""The journey: short matches against characters, each of which opens the next."""
