"""The offer to draw and pass automatically."""
