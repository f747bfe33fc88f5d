"""Going through a round with every hand face up, and trying it again."""
