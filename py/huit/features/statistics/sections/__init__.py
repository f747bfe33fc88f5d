"""The sections of the statistics' dialog."""
