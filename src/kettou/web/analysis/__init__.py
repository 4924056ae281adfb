"""What players study: the analysis board and its form, the matchup page, and their own results."""
