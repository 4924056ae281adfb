"""Internal: what makes a player better: the rules, lessons, puzzles, hints and the review of a game."""
