"""The `huit` command. It speaks English only, and is not shipped to the page."""
