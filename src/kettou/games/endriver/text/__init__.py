"""The game in words: questions, refusals, the log and the cards."""
