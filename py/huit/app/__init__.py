"""The flow of play, what is stored, and every word and picture, with no browser in sight."""
