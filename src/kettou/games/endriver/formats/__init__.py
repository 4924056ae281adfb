"""Reads and writes packs, sheets, decks and positions."""
