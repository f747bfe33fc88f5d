"""The browser's side of a room. Only a room imports it."""
