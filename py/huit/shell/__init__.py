"""Puts the parts together: the start, the address, the toolbar and menu, and failures."""
