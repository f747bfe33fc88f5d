"""Choosing, editing, saving and sharing rule sets."""
