"""What the bots need to know of this game."""
