"""The markup of the parts of the table."""
