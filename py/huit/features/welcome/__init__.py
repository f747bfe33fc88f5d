"""Three ways to play, offered beside the first deal."""
