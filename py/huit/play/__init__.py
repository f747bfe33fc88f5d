"""The match in progress: who sits where, whose move it is, pacing and saving. No browser."""
