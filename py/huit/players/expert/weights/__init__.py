"""The trained networks, one a module, so that a match loads only the one that it needs."""
