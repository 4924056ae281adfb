"""The bots that play at live tables, and the workers that they think in."""
