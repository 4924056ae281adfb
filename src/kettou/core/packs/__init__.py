"""Card packs: from a file to the compiled cards, and back."""
