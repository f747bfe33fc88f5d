"""The court cards and the icons."""
