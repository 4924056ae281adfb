"""Internal: bots playing many games, to measure the bots, the engine or a pack."""
