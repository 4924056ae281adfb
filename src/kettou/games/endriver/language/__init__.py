"""How effects are written, and how a card's text says them."""
