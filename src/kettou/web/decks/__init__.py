"""What the card browser's and the deck builder's routes stand on."""
