"""A room: phones on one network play a match together, joined by two scans and no server."""
