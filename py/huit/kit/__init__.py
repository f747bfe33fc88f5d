"""What every screen uses: language, storage, settings, dialogs, notices and card faces."""
