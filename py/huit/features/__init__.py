"""One folder for each feature. None touches the browser, and the shell alone loads them."""
