"""The plain data of the game: its cards, its table and its moves."""
