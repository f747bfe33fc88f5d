"""What the game says. Sentences are markup whose plain text is fit to be read aloud."""
