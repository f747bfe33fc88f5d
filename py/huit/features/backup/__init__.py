"""Files that carry a match, or everything, to another device."""
