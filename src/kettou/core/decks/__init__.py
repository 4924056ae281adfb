"""Decks: from a typed list to the cards, and back."""
