"""The machine that runs any game: its state, its dice and its events."""
