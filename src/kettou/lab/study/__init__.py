"""The balance study: its games, its figures and its report."""
