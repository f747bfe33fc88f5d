"""The sections that only play games, with no browser."""
