"""The three Spades players."""
