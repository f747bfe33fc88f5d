"""For a child who cannot read: gentle computers, and prompts said aloud."""
