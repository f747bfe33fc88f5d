"""The part of the table that touches the browser: input, focus, motion and audio."""
