"""The markup of the dialogs."""
