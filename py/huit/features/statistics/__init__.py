"""What the person has played, kept on the device."""
