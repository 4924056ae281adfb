"""Internal: End River: Salute. The rules are its original author's; the cards are our own."""
