"""The deal of the day, played beside the person's match."""
