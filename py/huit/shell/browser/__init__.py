"""The shell's side of the browser."""
