"""One seat's view as picture, gestures, motion, sound and speech. It never sees the match."""
