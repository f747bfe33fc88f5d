"""Build steps, benchmarks and training. None of it is shipped to the page."""
