"""What each dialog does. None of these is imported until its dialog is asked for."""
